// Both headers are found, and each thread stores its own index.
#include "cuda_runtime.h"
#include "device_launch_parameters.h"
__global__ void iota(unsigned *out) {
  out[threadIdx.x] = threadIdx.x;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  unsigned *out = allocate<unsigned>(4);
  iota<<<1, 4>>>(out);
  finish();
  for (int i = 0; i < 4; i++)
    printf("%u\n", out[i]);
}
