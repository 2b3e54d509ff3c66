// With 128 threads all four slots are filled, so the result is 4.
#include <cuda_runtime.h>
__global__ void count_groups(int *result) {
  __shared__ int slot[128 / 32];
  if (threadIdx.x % warpSize == 0) slot[threadIdx.x / warpSize] = 1;
  __syncthreads();
  if (threadIdx.x == 0) *result = slot[0] + slot[1] + slot[2] + slot[3];
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *out = allocate<int>(1);
  count_groups<<<1, 128>>>(out);
  finish();
  printf("%d\n", *out);
}
