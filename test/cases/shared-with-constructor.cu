// The shared cell is written by thread 0 and read by all, so every thread stores 5.
#include <cuda_runtime.h>
struct Cell { int weight = 0; };
__global__ void share(int *out) {
  __shared__ Cell cell;
  if (threadIdx.x == 0) cell.weight = 5;
  __syncthreads();
  out[threadIdx.x] = cell.weight;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *out = allocate<int>(96);
  share<<<1, 96>>>(out);
  finish();
  printf("%d %d\n", out[0], out[95]);
}
