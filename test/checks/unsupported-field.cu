// RUN: %observe --cuda-host-only -fsyntax-only -std=c++20 %s 2>&1 \
// RUN:   | FileCheck -DLEVEL=warning --implicit-check-not="the field" %s
// RUN: not %retarget --cuda-host-only -fsyntax-only -std=c++20 %s 2>&1 \
// RUN:   | FileCheck -DLEVEL=error --implicit-check-not="the field" %s
#include <cuda_runtime.h>

int hits(cudaFuncAttributes attributes, cudaLaunchAttribute *launch) {
  // CHECK: :[[@LINE+1]]:17: [[LEVEL]]: the field 'clusterDim' of 'cudaLaunchAttributeValue' (runtime) has no counterpart in ROCm; {{.*}} [hiplift-unsupported-field]
  launch[0].val.clusterDim.x = 2;
  // CHECK: :[[@LINE+1]]:32: [[LEVEL]]: the field 'requiredClusterWidth' of 'cudaFuncAttributes'
  cudaFuncAttributes named = {.requiredClusterWidth = 1};
  // CHECK: :[[@LINE+1]]:21: [[LEVEL]]: the field 'clusterDimMustBeSet' of 'cudaFuncAttributes'
  return attributes.clusterDimMustBeSet;
}

struct Own {
  int clusterDimMustBeSet;
};
int misses(cudaFuncAttributes attributes, Own own) {
  return attributes.numRegs + own.clusterDimMustBeSet;
}
