// Device attributes and versions, in agreement with cudaDeviceProp and the version macros.
#ifndef HIPLIFT_RUNTIME_ATTRIBUTES_H
#define HIPLIFT_RUNTIME_ATTRIBUTES_H

#include <hiplift/runtime/properties.h>

// An attribute that HIP answers only as an `int` field of its device properties.
#define HIPLIFT_DEVICE_PROPERTY(field)                                                             \
  ((hipDeviceAttribute_t)(hipDeviceAttributeVendorSpecificBegin + offsetof(hipDeviceProp_t, field)))
// An attribute that asks for a feature which only NVIDIA's GPUs have. The answer is 0.
#define hipliftDeviceAttributeAbsent hipDeviceAttributeAmdSpecificEnd

static inline hipError_t hipliftDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute,
                                                   int device) {
  size_t offset = (size_t)attribute - hipDeviceAttributeVendorSpecificBegin;
  hipError_t status;
  if (value && offset <= sizeof(hipDeviceProp_t) - sizeof *value) {
    hipDeviceProp_t properties;
    status = hipGetDeviceProperties(&properties, device);
    if (status == hipSuccess)
      __builtin_memcpy(value, (const char *)&properties + offset, sizeof *value);
    return status;
  }
  // HIP checks the arguments, even where its answer is replaced.
  status = hipDeviceGetAttribute(
      value, attribute == hipliftDeviceAttributeAbsent ? hipDeviceAttributeWarpSize : attribute,
      device);
  if (status != hipSuccess || !value)
    return status;
  if (attribute == hipliftDeviceAttributeAbsent)
    *value = 0;
  else if (attribute == hipDeviceAttributeWarpSize)
    *value = HIPLIFT_REPORTED_WARP_SIZE(*value);
  else if (attribute == hipDeviceAttributeComputeCapabilityMajor)
    *value = HIPLIFT_CAPABILITY_MAJOR;
  else if (attribute == hipDeviceAttributeComputeCapabilityMinor)
    *value = HIPLIFT_CAPABILITY_MINOR;
  return hipSuccess;
}

static inline hipError_t hipliftDrvDeviceComputeCapability(int *major, int *minor,
                                                           hipDevice_t device) {
  hipError_t status =
      hipliftDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
  if (status != hipSuccess)
    return status;
  return hipliftDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

// Serves for the runtime's version and the driver's.
static inline hipError_t hipliftGetVersion(int *version) {
  if (!version)
    return hipErrorInvalidValue;
  *version = HIPLIFT_CUDA_VERSION;
  return hipSuccess;
}

#endif
