// The wait for the device is enclosed in a named profiler range.
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>
cudaError_t marked_wait() {
  nvtxRangePushA("wait");
  cudaError_t e = cudaDeviceSynchronize();
  nvtxRangePop();
  return e;
}

// RUN: %retarget --offload-arch=gfx942 --cuda-host-only -O1 -S -emit-llvm -o - %s | FileCheck %s
// CHECK: call i32 @roctxRangePushA(
// CHECK: call i32 @hipDeviceSynchronize()
// CHECK: call i32 @roctxRangePop()
