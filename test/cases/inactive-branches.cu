// Only one branch of each conditional is compiled; the missing header is never opened.
#include <cuda_runtime.h>
#ifdef BUILD_FOR_OTHER_SYSTEM
#include <other_system_only.h>
#endif
cudaError_t grab(void **p) {
#ifdef USE_MANAGED
  cudaError_t status = cudaMallocManaged(p, 64);
#else
  cudaError_t status = cudaMalloc(p, 64);
#endif
  return status;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  void *memory = nullptr;
  const int status = grab(&memory);
  printf("%d %d\n", status, memory != nullptr);
}
