// In this 8-bit format the byte 0x38 means 1.0 and 0x7e means 448.0.
#include <cuda_fp8.h>
__global__ void decode(float *out) {
  __nv_fp8_e4m3 one, top;
  one.__x = 0x38;
  top.__x = 0x7e;
  out[0] = float(one);
  out[1] = float(top);
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  float *out = allocate<float>(2);
  decode<<<1, 1>>>(out);
  finish();
  for (int i = 0; i < 2; i++)
    printf("%g\n", out[i]);
}
