// The kernel's dynamic shared memory limit is raised to 60000 bytes and its attributes are read.
#include <cuda_runtime.h>
template <class T, int N> __global__ void stage(T *p) { p[0] = N; }
cudaError_t prepare(cudaFuncAttributes *info) {
  cudaError_t e = cudaFuncSetAttribute(stage<float, 4>, cudaFuncAttributeMaxDynamicSharedMemorySize, 60000);
  return e != cudaSuccess ? e : cudaFuncGetAttributes(info, stage<float, 4>);
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  cudaFuncAttributes info;
  require(prepare(&info));
  printf("%d\n", info.maxDynamicSharedSizeBytes);
}
