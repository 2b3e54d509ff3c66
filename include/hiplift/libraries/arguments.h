// Expressions that fit the arguments of a CUDA library call to ROCm's prototype, in C and C++.
#ifndef HIPLIFT_LIBRARIES_ARGUMENTS_H
#define HIPLIFT_LIBRARIES_ARGUMENTS_H

#include <limits.h>
#include <stddef.h>

// The address of a copy of `value`, which lasts until the call that it is passed to returns.
#ifdef __cplusplus
extern "C++" {
namespace hiplift {
template <class Type> Type *address_of_temporary(Type &&value) { return &value; }
} // namespace hiplift
}
#define HIPLIFT_TEMPORARY(type, ...) hiplift::address_of_temporary(static_cast<type>(__VA_ARGS__))
#else
#define HIPLIFT_TEMPORARY(type, ...) ((type[]){__VA_ARGS__})
#endif

// Fills an output that ROCm's function lacks, then gives the status that follows. The result is a
// statement expression so that a caller may ignore it without a warning.
#define HIPLIFT_STORE(output, value, ...)                                                          \
  __extension__({                                                                                  \
    *(output) = (value);                                                                           \
    __VA_ARGS__;                                                                                   \
  })

// Makes a call that writes the size_t `hiplift_size`, for a caller that has room only for an int.
// A size that does not fit gives the status `too_large`.
#define HIPLIFT_INT_SIZE(output, too_large, ...)                                                   \
  __extension__({                                                                                  \
    size_t hiplift_size = 0;                                                                       \
    __typeof__(__VA_ARGS__) hiplift_status = __VA_ARGS__;                                          \
    if (hiplift_size > INT_MAX)                                                                    \
      hiplift_status = too_large;                                                                  \
    else                                                                                           \
      *(output) = (int)hiplift_size;                                                               \
    hiplift_status;                                                                                \
  })

#endif
