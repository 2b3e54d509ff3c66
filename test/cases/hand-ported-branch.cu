// The branch written by hand for the other platform stays valid: its aliases keep their names.
#ifdef __HIP__
#include <hip/hip_runtime.h>
using cudaStream_t = hipStream_t;
inline constexpr hipError_t cudaSuccess = hipSuccess;
#define cudaStreamQuery hipStreamQuery
#else
#include <cuda_runtime.h>
#endif
bool idle(cudaStream_t s) { return cudaStreamQuery(s) == cudaSuccess; }

// RUN: %recorded %s
#include "recorded.h"
int main() {
  printf("%d\n", idle(0));
}
