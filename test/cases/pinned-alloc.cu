// Both buffers are page-locked host memory, allocated through typed pointers and then freed.
#include <cuda_runtime.h>
bool pinned_round_trip(size_t n) {
  float *a = nullptr;
  double *b = nullptr;
  if (cudaMallocHost(&a, n * sizeof *a) != cudaSuccess) return false;
  if (cudaHostAlloc(&b, n * sizeof *b, cudaHostAllocMapped) != cudaSuccess) return false;
  return cudaFreeHost(a) == cudaSuccess && cudaFreeHost(b) == cudaSuccess;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  printf("%d\n", pinned_round_trip(1000));
}
