// A GPU compiler takes the first branch, so the helper is usable in the kernel.
#include <cuda_runtime.h>
#ifdef __CUDACC__
#define BOTH __host__ __device__
#else
#error "WRONG: plain host compiler branch taken"
#endif
BOTH inline int twice(int v) { return v + v; }
__global__ void double_it(int *v) { *v = twice(*v); }

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *value = allocate<int>(1);
  *value = 21;
  double_it<<<1, 1>>>(value);
  finish();
  printf("%d\n", *value);
}
