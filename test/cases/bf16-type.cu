// The kernel squares each 16-bit brain float and stores it as float.
#include <cuda_bf16.h>
__global__ void square(const __nv_bfloat16 *in, float *out) {
  __nv_bfloat16 v = in[threadIdx.x];
  out[threadIdx.x] = __bfloat162float(__hmul(v, v));
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  __nv_bfloat16 *in = allocate<__nv_bfloat16>(4);
  for (int i = 0; i < 4; i++)
    in[i] = from_bits<__nv_bfloat16>(0x3fc0 + i * 0x1111);
  float *out = allocate<float>(4);
  square<<<1, 4>>>(in, out);
  finish();
  for (int i = 0; i < 4; i++)
    printf("%a\n", out[i]);
}
