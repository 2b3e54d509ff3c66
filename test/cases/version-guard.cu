// The branch for current toolkits is taken; the branches for old ones are not.
#include <cuda.h>
#include <cuda_runtime.h>
#if CUDART_VERSION >= 11020
cudaError_t grab(void **p, size_t n, cudaStream_t s) { return cudaMallocAsync(p, n, s); }
#else
#error "WRONG: old runtime branch taken"
#endif
#if CUDA_VERSION < 9000
#error "WRONG: old driver branch taken"
#endif

// RUN: %recorded %s
#include "recorded.h"
int main() {
  void *memory = nullptr;
  const int status = grab(&memory, 64, 0);
  printf("%d %d\n", status, memory != nullptr);
}
