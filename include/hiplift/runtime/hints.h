// Calls that fail on AMD or do not exist there, and whose work it does not need.
#ifndef HIPLIFT_RUNTIME_HINTS_H
#define HIPLIFT_RUNTIME_HINTS_H

#include <hiplift/runtime/api.h>

// With no profiler attached CUDA's do nothing and succeed. ROCm's profilers record the whole run.
static inline hipError_t hipliftProfilerStart(void) { return hipSuccess; }
static inline hipError_t hipliftProfilerStop(void) { return hipSuccess; }

// Device printf streams its text to the host, so there is no buffer to outgrow.
static inline hipError_t hipliftDeviceSetLimit(enum hipLimit_t limit, size_t value) {
  return limit == hipLimitPrintfFifoSize ? hipSuccess : hipDeviceSetLimit(limit, value);
}

static inline hipError_t hipliftDeviceGetLimit(size_t *value, enum hipLimit_t limit) {
  if (limit != hipLimitPrintfFifoSize || !value)
    return hipDeviceGetLimit(value, limit);
  *value = INT_MAX;
  return hipSuccess;
}

// The flags only promise to read or to overwrite the resource, and a mapping allows both.
static inline hipError_t hipliftGraphicsResourceSetMapFlags(hipGraphicsResource_t resource,
                                                            unsigned flags) {
  if (flags > hipGraphicsRegisterFlagsWriteDiscard)
    return hipErrorInvalidValue;
  return resource ? hipSuccess : hipErrorInvalidHandle;
}

#endif
