// The helper is callable from the kernel, which stores 27.
#include <cuda_runtime.h>
#if defined(__CUDA_ARCH__)
#define ANYWHERE __host__ __device__
#else
#define ANYWHERE
#endif
ANYWHERE inline int cube(int v) { return v * v * v; }
__global__ void store_cube(int *out) { *out = cube(3); }

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *out = allocate<int>(1);
  store_cube<<<1, 1>>>(out);
  finish();
  printf("%d\n", *out);
}
