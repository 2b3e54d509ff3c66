// The kernel subtracts four signed bytes with saturation, then sums the squared differences.
#include <cuda_runtime.h>
__global__ void byte_distance(int a, int b, int *out) {
  int diff = __vsubss4(a, b);
  *out = __dp4a(diff, diff, 0);
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *out = allocate<int>(1);
  byte_distance<<<1, 1>>>(0x7f800510, 0x80010a01, out);
  finish();
  printf("%d\n", *out);
}
