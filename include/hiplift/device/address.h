// Tests on a pointer's address space, and conversions to and from an address within one.
#ifndef HIPLIFT_DEVICE_ADDRESS_H
#define HIPLIFT_DEVICE_ADDRESS_H
#ifdef __HIP__
#include <hiplift/numeric/base.h>
#include <stddef.h>

// NOLINTBEGIN(performance-no-int-to-ptr): that is what they are for.
// Shared and local addresses are 32-bit offsets. Global and constant ones are generic already.
#define HIPLIFT_SPACE(name, number, Offset)                                                        \
  HIPLIFT_ON_DEVICE size_t __cvta_generic_to_##name(const void *pointer) HIPLIFT_RANK {            \
    return Offset(size_t((const __attribute__((address_space(number))) void *)pointer));           \
  }                                                                                                \
  HIPLIFT_ON_DEVICE void *__cvta_##name##_to_generic(size_t address) HIPLIFT_RANK {                \
    return (void *)(__attribute__((address_space(number))) void *)address;                         \
  }

extern "C++" {
HIPLIFT_SPACE(global, 1, size_t)
HIPLIFT_SPACE(shared, 3, unsigned)
HIPLIFT_SPACE(constant, 4, size_t)
HIPLIFT_SPACE(local, 5, unsigned)

HIPLIFT_ON_DEVICE unsigned __isShared(const void *pointer) HIPLIFT_RANK {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void *)pointer);
}
HIPLIFT_ON_DEVICE unsigned __isLocal(const void *pointer) HIPLIFT_RANK {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void *)pointer);
}
// Constant memory is global memory on AMD GPUs.
HIPLIFT_ON_DEVICE unsigned __isGlobal(const void *pointer) HIPLIFT_RANK {
  return !__isShared(pointer) && !__isLocal(pointer);
}
}

#undef HIPLIFT_SPACE

#endif
// NOLINTEND(performance-no-int-to-ptr)
#endif
