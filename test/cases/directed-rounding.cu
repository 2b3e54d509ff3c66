// The two results bracket the exact sum: the first is rounded down, the second up.
#include <cuda_runtime.h>
__global__ void bracket(float a, float b, float *bounds) {
  bounds[0] = __fadd_rd(a, b);
  bounds[1] = __fadd_ru(a, b);
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  float *out = allocate<float>(2);
  bracket<<<1, 1>>>(1, 1e-10f, out);
  finish();
  for (int i = 0; i < 2; i++)
    printf("%a\n", out[i]);
}
