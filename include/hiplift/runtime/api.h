// HIP's host API, for the wrappers, which a program may reach from inside `extern "C"`.
#ifndef HIPLIFT_RUNTIME_API_H
#define HIPLIFT_RUNTIME_API_H

#ifdef __cplusplus
extern "C++" {
#include <hip/hip_runtime_api.h>
}
#define HIPLIFT_STATIC_ASSERT(condition) static_assert(condition, #condition)
#else
#include <hip/hip_runtime_api.h>
#define HIPLIFT_STATIC_ASSERT(condition) __extension__ _Static_assert(condition, #condition)
#endif
#include <stddef.h>

// Holds a struct that is handed to HIP in place of one of HIP's own to the same layout.
#define HIPLIFT_SAME_OFFSET(ours, theirs, field)                                                   \
  HIPLIFT_STATIC_ASSERT(offsetof(ours, field) == offsetof(theirs, field))

#endif
