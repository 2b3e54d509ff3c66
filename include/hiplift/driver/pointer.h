// CUdeviceptr. It is an integer, where hipDeviceptr_t is `void *`.
#ifndef HIPLIFT_DRIVER_POINTER_H
#define HIPLIFT_DRIVER_POINTER_H

#include <hiplift/runtime/api.h>

typedef unsigned long long hipliftDeviceptr;

static inline void *hipliftPointer(hipliftDeviceptr address) {
  return (void *)address; // NOLINT(performance-no-int-to-ptr): that is its job.
}

// The wrappers let HIP store a pointer straight into one, and into structs that hold one.
HIPLIFT_STATIC_ASSERT(sizeof(hipliftDeviceptr) == sizeof(hipDeviceptr_t));

#endif
