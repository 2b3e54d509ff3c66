// Programs declare a warpSize of their own, in CUDA files and in host files.
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: %clangxx -x c++ -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin \
// RUN:   -fsyntax-only %s
// RUN: %clangxx -x c++ -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin \
// RUN:   -fsyntax-only %s -DOTHER_VALUE
#include <cuda_runtime.h>

#ifdef OTHER_VALUE
// CHECK: constexpr int hipliftWarpSize = 16;
constexpr int warpSize = 16;
static_assert(warpSize == 16, "a host file's own value counts");
#else
// CHECK: const int HIPLIFT_OWN(hipliftWarpSize) = 32;
const int warpSize = 32;
static_assert(warpSize == 32, "");
#endif

struct Shape {
  // CHECK: static const int hipliftWarpSize = 32;
  static const int warpSize = 32;
};

int count_warps(const cudaDeviceProp &device, int warpSize) {
  return (device.warpSize + Shape::warpSize) / warpSize;
}
