// The answer is true only on devices that can launch thread block clusters.
#include <cuda_runtime.h>
bool has_clusters(int device) {
  cudaDeviceProp p;
  return cudaGetDeviceProperties(&p, device) == cudaSuccess && p.major >= 9;
}

// gfx942 calls itself 9.4, but the translation presents capability 8.0.
// RUN: %wavesim --arch gfx942 -o %t -- %retarget %s
// RUN: env WAVESIM_ARCH=gfx942 %t | FileCheck %s
// CHECK: clusters: no
#include <stdio.h>
int main() { printf("clusters: %s\n", has_clusters(0) ? "yes" : "no"); }
