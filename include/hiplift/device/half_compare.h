// Comparisons of half and bfloat16. HIP lacks the masks, and several of its others mistake NaN or
// one part of a pair.
#ifndef HIPLIFT_DEVICE_HALF_COMPARE_H
#define HIPLIFT_DEVICE_HALF_COMPARE_H
#include <hiplift/device/fp16.h>
#ifdef __cplusplus

// `holds` is an expression of the floats x and y.
#define HIPLIFT_HALF_RELATION(Type, Pair, name, holds)                                             \
  HIPLIFT_ANYWHERE bool __h##name(Type a, Type b) HIPLIFT_RANK {                                   \
    const float x = hiplift::halves::widen(a), y = hiplift::halves::widen(b);                      \
    return holds;                                                                                  \
  }                                                                                                \
  HIPLIFT_ANYWHERE bool __hb##name##2(Pair a, Pair b)HIPLIFT_RANK {                                \
    return __h##name(a.x, b.x) && __h##name(a.y, b.y);                                             \
  }                                                                                                \
  HIPLIFT_ANYWHERE unsigned __h##name##2_mask(Pair a, Pair b)HIPLIFT_RANK {                        \
    return (__h##name(a.x, b.x) ? 0xffffU : 0) | (__h##name(a.y, b.y) ? 0xffff0000U : 0);          \
  }                                                                                                \
  HIPLIFT_ANYWHERE Pair __h##name##2(Pair a, Pair b)HIPLIFT_RANK {                                 \
    const unsigned one = hiplift::bits_of(hiplift::halves::narrow<Type>(1.0F));                    \
    return hiplift::halves::from_bits<Pair>(__h##name##2_mask(a, b) & one * 0x10001U);             \
  }

#define HIPLIFT_HALF_COMPARISONS(Type, Pair)                                                       \
  HIPLIFT_HALF_RELATION(Type, Pair, eq, x == y)                                                    \
  HIPLIFT_HALF_RELATION(Type, Pair, ne, __builtin_islessgreater(x, y))                             \
  HIPLIFT_HALF_RELATION(Type, Pair, lt, x < y)                                                     \
  HIPLIFT_HALF_RELATION(Type, Pair, le, x <= y)                                                    \
  HIPLIFT_HALF_RELATION(Type, Pair, gt, x > y)                                                     \
  HIPLIFT_HALF_RELATION(Type, Pair, ge, x >= y)                                                    \
  HIPLIFT_HALF_RELATION(Type, Pair, equ, !__builtin_islessgreater(x, y))                           \
  HIPLIFT_HALF_RELATION(Type, Pair, neu, x != y)                                                   \
  HIPLIFT_HALF_RELATION(Type, Pair, ltu, !(x >= y))                                                \
  HIPLIFT_HALF_RELATION(Type, Pair, leu, !(x > y))                                                 \
  HIPLIFT_HALF_RELATION(Type, Pair, gtu, !(x <= y))                                                \
  HIPLIFT_HALF_RELATION(Type, Pair, geu, !(x < y))                                                 \
  HIPLIFT_ANYWHERE Pair __hisnan2(Pair a) HIPLIFT_RANK { return __hneu2(a, a); }                   \
  HIPLIFT_ANYWHERE int __hisinf(Type a) HIPLIFT_RANK {                                             \
    return hiplift::halves::sign_of_infinity(a);                                                   \
  }

// Other compilers cannot outrank HIP's.
#ifdef __clang__
#define HIPLIFT_BF16_COMPARISONS HIPLIFT_HALF_COMPARISONS(__hip_bfloat16, __hip_bfloat162)
#endif

extern "C++" {
namespace hiplift {
namespace halves {

template <class Type> HIPLIFT_ANYWHERE int sign_of_infinity(Type a) {
  const float x = widen(a);
  return magnitude_bits(x) != infinity_bits<float>() ? 0 : is_negative(x) ? -1 : 1;
}

} // namespace halves
} // namespace hiplift

HIPLIFT_HALF_COMPARISONS(__half, __half2)
#if defined(HIPLIFT_HAS_BF16) && defined(HIPLIFT_BF16_COMPARISONS)
// NOLINTNEXTLINE(performance-unnecessary-value-param): CUDA takes pairs by value.
HIPLIFT_BF16_COMPARISONS
#endif
}

#endif
#endif
