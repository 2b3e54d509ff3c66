// HIP defines HIP_SYMBOL only for a GPU compiler, and a host file may copy to a symbol too.
//
// RUN: %clangxx -isystem %cuda_root/include -fsyntax-only %s
// RUN: %clangxx -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin -fsyntax-only %s
#include <cuda_runtime_api.h>

cudaError_t set(const void *symbol, int value) {
  return cudaMemcpyToSymbol(symbol, &value, sizeof value);
}
