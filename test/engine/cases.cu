// RUN: %cuda -fsyntax-only --cuda-host-only %s
// RUN: %hiplift %s 2>&1 | grep -v '//' | FileCheck --match-full-lines --implicit-check-not=warning %s
// RUN: %retarget -fsyntax-only --cuda-host-only %s
#include <cuda.h>

int classify(int status, int other) {
  switch (status) {
  // CHECK: case hipErrorInvalidValue:
  case cudaErrorInvalidValue:
    switch (other) {
    // CHECK: case hipErrorInvalidValue:
    case CUDA_ERROR_INVALID_VALUE:
      return 1;
    }
    return 2;
#ifdef DRIVER
  // CHECK: case hipErrorNotReady:
  case CUDA_ERROR_NOT_READY:
#else
  // CHECK: case hipErrorNotReady:
  case cudaErrorNotReady:
#endif
    return 3;
  // CHECK: /* case CUDA_ERROR_DEVICE_NOT_LICENSED: not in HIP */
  case CUDA_ERROR_DEVICE_NOT_LICENSED:
    return 4;
  // CHECK: case hipErrorOutOfMemory:
  case cudaErrorMemoryAllocation:
#ifndef __CUDA__
  // CHECK: /* case CUDA_ERROR_OUT_OF_MEMORY: one with an earlier case in HIP */
  case CUDA_ERROR_OUT_OF_MEMORY:
#endif
    return 5;
  }
  return 0;
}
