// The kernel stores positive infinity and pi.
#include <math_constants.h>
__global__ void constants(float *out) {
  out[0] = CUDART_INF_F;
  out[1] = CUDART_PI_F;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  float *out = allocate<float>(2);
  constants<<<1, 1>>>(out);
  finish();
  for (int i = 0; i < 2; i++)
    printf("%a\n", out[i]);
}
