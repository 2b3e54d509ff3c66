// The kernel is launched with 2 blocks of 64 threads; the spaces in the brackets mean nothing.
#include <cuda_runtime.h>
__global__ void clear(int *p) { p[blockIdx.x * blockDim.x + threadIdx.x] = 0; }
void run(int *p) {
  clear << <2, 64 >> > (p);
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *in = allocate<int>(129);
  for (int i = 0; i < 129; i++)
    in[i] = 7;
  run(in);
  finish();
  printf("%d %d %d\n", in[0], in[127], in[128]);
}
