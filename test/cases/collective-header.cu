// The buffer is summed in place across all ranks.
#include <nccl.h>
ncclResult_t sum_everywhere(float *v, size_t n, ncclComm_t comm, cudaStream_t s) {
  return ncclAllReduce(v, v, n, ncclFloat, ncclSum, comm, s);
}

// RUN: %retarget --offload-arch=gfx942 --cuda-host-only -O1 -S -emit-llvm -o - %s | FileCheck %s
// CHECK: call i32 @ncclAllReduce(ptr noundef %0, ptr noundef %0, i64 noundef %1, i32 noundef 7, i32 noundef 0,
