// The block of 128 threads writes the sum of its inputs.
#include <cub/cub.cuh>
__global__ void total(const int *in, int *out) {
  using Sum = cub::BlockReduce<int, 128>;
  __shared__ Sum::TempStorage scratch;
  int s = Sum(scratch).Sum(in[threadIdx.x]);
  if (threadIdx.x == 0) *out = s;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *in = allocate<int>(128);
  for (int i = 0; i < 128; i++)
    in[i] = i;
  int *out = allocate<int>(1);
  total<<<1, 128>>>(in, out);
  finish();
  printf("%d\n", *out);
}
