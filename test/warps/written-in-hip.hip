// A file of HIP beside the CUDA in a project keeps whole waves.
// RUN: %translate %s | FileCheck --match-full-lines --implicit-check-not=hiplift %s
#include <hip/hip_runtime.h>

__global__ void count(int *out) {
  // CHECK: out[threadIdx.x / warpSize] = (__ballot(out[0]) >> 32) + __shfl_down(1, 32);
  out[threadIdx.x / warpSize] = (__ballot(out[0]) >> 32) + __shfl_down(1, 32);
}
