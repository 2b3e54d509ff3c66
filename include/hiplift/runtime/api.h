// What every wrapper needs: HIP's API, and checks at compile time in C and C++.
#ifndef HIPLIFT_RUNTIME_API_H
#define HIPLIFT_RUNTIME_API_H

#include <hiplift/c_linkage.h>
#include <stddef.h>

#ifdef __cplusplus
#define HIPLIFT_STATIC_ASSERT(condition) static_assert(condition, #condition)
#else
#define HIPLIFT_STATIC_ASSERT(condition) __extension__ _Static_assert(condition, #condition)
#endif

// Holds a struct that is handed to HIP in place of one of HIP's own to the same layout.
#define HIPLIFT_SAME_OFFSET(ours, theirs, field)                                                   \
  HIPLIFT_STATIC_ASSERT(offsetof(ours, field) == offsetof(theirs, field))

#endif
