// The device array is filled with sevens on the given stream.
#include <cuda_runtime.h>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>
void sevens(int *p, int n, cudaStream_t s) { thrust::fill(thrust::cuda::par.on(s), p, p + n, 7); }

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *out = allocate<int>(101);
  sevens(out, 100, 0);
  finish();
  printf("%d %d %d\n", out[0], out[99], out[100]);
}
