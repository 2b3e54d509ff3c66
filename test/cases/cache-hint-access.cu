// The kernel copies floats; the cache hints do not change the values.
#include <cuda_runtime.h>
__global__ void stream_copy(const float *from, float *to) {
  __stcg(to + threadIdx.x, __ldcs(from + threadIdx.x));
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  float *in = allocate<float>(4);
  for (int i = 0; i < 4; i++)
    in[i] = i + 0.5f;
  float *out = allocate<float>(4);
  stream_copy<<<1, 4>>>(in, out);
  finish();
  for (int i = 0; i < 4; i++)
    printf("%g\n", out[i]);
}
