// counts[g] is the number of positive inputs among threads 32*g .. 32*g+31.
#include <cuda_runtime.h>
__global__ void count_positive(const int *in, int *counts) {
  unsigned votes = __ballot_sync(__activemask(), in[threadIdx.x] > 0);
  if (threadIdx.x % 32 == 0) counts[threadIdx.x / 32] = __popc(votes);
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *in = allocate<int>(128);
  for (int i = 0; i < 128; i++)
    in[i] = i % 32 < i / 32 * 7 + 3 ? 1 : -1;
  int *out = allocate<int>(4);
  count_positive<<<1, 128>>>(in, out);
  finish();
  for (int i = 0; i < 4; i++)
    printf("%d\n", out[i]);
}
