// CUDA 13's vectors of four 64-bit elements with a named alignment, such as double4_16a.
#ifndef HIPLIFT_DEVICE_WIDE_VECTORS_H
#define HIPLIFT_DEVICE_WIDE_VECTORS_H

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#ifdef __HIP__
#define HIPLIFT_MAKER static inline __attribute__((host, device))
#else
#define HIPLIFT_MAKER static inline
#endif

#define HIPLIFT_VECTOR(name, Type, alignment)                                                      \
  typedef struct __attribute__((aligned(alignment))) name {                                        \
    Type x, y, z, w;                                                                               \
  } name;                                                                                          \
  HIPLIFT_MAKER name make_##name(Type x, Type y, Type z, Type w) {                                 \
    const name vector = {x, y, z, w};                                                              \
    return vector;                                                                                 \
  }
#define HIPLIFT_VECTORS(name, Type)                                                                \
  HIPLIFT_VECTOR(name##_16a, Type, 16) HIPLIFT_VECTOR(name##_32a, Type, 32)

HIPLIFT_VECTORS(double4, double)
HIPLIFT_VECTORS(long4, long)
HIPLIFT_VECTORS(ulong4, unsigned long)
HIPLIFT_VECTORS(longlong4, long long)
HIPLIFT_VECTORS(ulonglong4, unsigned long long)

#undef HIPLIFT_MAKER
#undef HIPLIFT_VECTOR
#undef HIPLIFT_VECTORS
// NOLINTEND(bugprone-macro-parentheses)
#endif
