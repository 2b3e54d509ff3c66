// A cudaDeviceProp that common code declares serves a branch written by hand for HIP.
//
// RUN: %cuda --cuda-host-only -fsyntax-only %s
// RUN: %translate %s | FileCheck --match-full-lines %s
#include <cuda_runtime.h>

int lanes(int device) {
  // CHECK: hipliftDeviceProp properties = {0};
  cudaDeviceProp properties = {0};
#ifdef __HIP_PLATFORM_AMD__
  // CHECK: hipDeviceProp_t *own = &properties;
  hipDeviceProp_t *own = &properties;
  if (hipGetDeviceProperties(&properties, device) || hipGetDeviceProperties(own, device))
    // CHECK: return properties.warpSize + properties.gcnArchName[0];
    return properties.warpSize + properties.gcnArchName[0];
#else
  cudaGetDeviceProperties(&properties, device);
#endif
  // CHECK: return properties.hipliftWarpSize;
  return properties.warpSize;
}
