// Every thread atomically adds one to a half value and to both parts of a half pair.
#include <cuda_fp16.h>
__global__ void tally(__half *single, __half2 *pair) {
  atomicAdd(single, __float2half(1.0f));
  atomicAdd(pair, __float2half2_rn(1.0f));
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  __half *single = allocate<__half>(2);
  __half2 *pair = allocate<__half2>(1);
  tally<<<2, 50>>>(single + 1, pair);
  finish();
  printf("%g %g %g %g\n", float(single[0]), float(single[1]), __low2float(*pair),
         __high2float(*pair));
}
