// On any current GPU the kernel stores 42; its body must not vanish.
#include <cuda_runtime.h>
__global__ void store_answer(int *out) {
#if __CUDA_ARCH__ >= 700
  *out = 42;
#endif
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *out = allocate<int>(1);
  store_answer<<<1, 1>>>(out);
  finish();
  printf("%d\n", *out);
}
