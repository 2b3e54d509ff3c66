// The forward-declared stream pointer is the same type as the runtime's stream handle.
struct CUstream_st;
int drain(CUstream_st *queue);
#include <cuda_runtime.h>
int drain(CUstream_st *queue) { return cudaStreamSynchronize(queue); }

// RUN: %recorded %s
#include "recorded.h"
int main() {
  cudaStream_t stream;
  require(cudaStreamCreate(&stream));
  printf("%d\n", drain(stream));
}
