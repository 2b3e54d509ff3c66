// The hint asks for room for two resident blocks of 1024 threads on each multiprocessor.
#include <cuda_runtime.h>
__global__ void __launch_bounds__(1024, 2) halve(float *v) {
  v[blockIdx.x * 1024 + threadIdx.x] *= 0.5f;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  float *in = allocate<float>(2048);
  for (int i = 0; i < 2048; i++)
    in[i] = i;
  halve<<<2, 1024>>>(in);
  finish();
  printf("%g %g\n", in[1], in[2047]);
}
