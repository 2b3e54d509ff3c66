// The atomics of block and system scope that HIP lacks.
#ifndef HIPLIFT_DEVICE_ATOMIC_H
#define HIPLIFT_DEVICE_ATOMIC_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/device/update.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define HIPLIFT_IN_BLOCK(name, Type, builtin, operand)                                             \
  HIPLIFT_ON_DEVICE Type name##_block(Type *address, Type value) HIPLIFT_RANK {                    \
    return __hip_atomic_##builtin(address, operand, __ATOMIC_RELAXED,                              \
                                  __HIP_MEMORY_SCOPE_WORKGROUP);                                   \
  }
#define HIPLIFT_BITWISE(Type)                                                                      \
  HIPLIFT_IN_BLOCK(atomicMin, Type, fetch_min, value)                                              \
  HIPLIFT_IN_BLOCK(atomicMax, Type, fetch_max, value)                                              \
  HIPLIFT_IN_BLOCK(atomicAnd, Type, fetch_and, value)                                              \
  HIPLIFT_IN_BLOCK(atomicOr, Type, fetch_or, value)                                                \
  HIPLIFT_IN_BLOCK(atomicXor, Type, fetch_xor, value)
#define HIPLIFT_INTEGER(Type)                                                                      \
  HIPLIFT_BITWISE(Type)                                                                            \
  HIPLIFT_IN_BLOCK(atomicAdd, Type, fetch_add, value)                                              \
  HIPLIFT_IN_BLOCK(atomicExch, Type, exchange, value)                                              \
  HIPLIFT_ON_DEVICE Type atomicCAS_block(Type *address, Type expected, Type value) HIPLIFT_RANK {  \
    __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,              \
                                         __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);          \
    return expected;                                                                               \
  }
// In system scope the counter may lie in the host's memory, which takes no wrapping instruction.
#define HIPLIFT_WRAPPING(name, builtin, next)                                                      \
  HIPLIFT_ON_DEVICE unsigned name##_block(unsigned *address, unsigned limit) HIPLIFT_RANK {        \
    return __builtin_amdgcn_atomic_##builtin(address, limit, __ATOMIC_RELAXED, "workgroup");       \
  }                                                                                                \
  HIPLIFT_ON_DEVICE unsigned name##_system(unsigned *address, unsigned limit) HIPLIFT_RANK {       \
    return hiplift::update<__HIP_MEMORY_SCOPE_SYSTEM>(address,                                     \
                                                      [=](unsigned old) { return next; });         \
  }

extern "C++" {
HIPLIFT_INTEGER(int)
HIPLIFT_INTEGER(unsigned)
HIPLIFT_INTEGER(unsigned long long)
HIPLIFT_BITWISE(long long)
HIPLIFT_IN_BLOCK(atomicSub, int, fetch_add, int(0U - unsigned(value)))
HIPLIFT_IN_BLOCK(atomicSub, unsigned, fetch_add, 0U - value)
HIPLIFT_IN_BLOCK(atomicAdd, float, fetch_add, value)
HIPLIFT_IN_BLOCK(atomicAdd, double, fetch_add, value)
HIPLIFT_IN_BLOCK(atomicExch, float, exchange, value)
HIPLIFT_WRAPPING(atomicInc, inc32, old >= limit ? 0 : old + 1)
HIPLIFT_WRAPPING(atomicDec, dec32, old == 0 || old > limit ? limit : old - 1)

// HIP has these for unsigned 64-bit integers only.
#define HIPLIFT_SIGNED(name)                                                                       \
  HIPLIFT_ON_DEVICE long long name(long long *address, long long value) HIPLIFT_RANK {             \
    typedef unsigned long long word;                                                               \
    return static_cast<long long>(name(reinterpret_cast<word *>(address), word(value)));           \
  }
HIPLIFT_SIGNED(atomicAnd)
HIPLIFT_SIGNED(atomicOr)
HIPLIFT_SIGNED(atomicXor)
HIPLIFT_SIGNED(atomicAnd_system)
HIPLIFT_SIGNED(atomicOr_system)
HIPLIFT_SIGNED(atomicXor_system)
}

#undef HIPLIFT_IN_BLOCK
#undef HIPLIFT_BITWISE
#undef HIPLIFT_INTEGER
#undef HIPLIFT_WRAPPING
#undef HIPLIFT_SIGNED

#endif
// NOLINTEND(bugprone-macro-parentheses)
#endif
