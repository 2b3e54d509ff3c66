// Both overloads of cudaEventCreate, for where the name stands without its arguments.
#ifndef HIPLIFT_RUNTIME_EVENT_H
#define HIPLIFT_RUNTIME_EVENT_H

#include <hiplift/runtime/api.h>

static inline hipError_t hipliftEventCreate(hipEvent_t *event) { return hipEventCreate(event); }

#ifdef __cplusplus
extern "C++" {
static inline hipError_t hipliftEventCreate(hipEvent_t *event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}
}
#endif

#endif
