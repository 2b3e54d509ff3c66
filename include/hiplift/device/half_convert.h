// Conversions of half and bfloat16 with a named rounding. HIP's for half ignore it, and most of
// those for bfloat16 are missing.
#ifndef HIPLIFT_DEVICE_HALF_CONVERT_H
#define HIPLIFT_DEVICE_HALF_CONVERT_H
#include <hiplift/device/fp16.h>
#ifdef __cplusplus

#define HIPLIFT_HALF_TO_INTEGER(r, Mode, half, Type, name, Int)                                    \
  HIPLIFT_ANYWHERE Int __##half##2##name##_##r(Type a) HIPLIFT_RANK {                              \
    return hiplift::to_integer<Int, Mode>(hiplift::halves::widen(a));                              \
  }
#define HIPLIFT_HALF_FROM_INTEGER(r, Mode, half, Type, name, Int)                                  \
  HIPLIFT_ANYWHERE Type __##name##2##half##_##r(Int a) HIPLIFT_RANK {                              \
    return hiplift::halves::from_integer<Type, Mode>(a);                                           \
  }
#define HIPLIFT_HALF_FROM_FLOAT(r, Mode, half, Type)                                               \
  HIPLIFT_ANYWHERE Type __float2##half##_##r(float a) HIPLIFT_RANK {                               \
    return hiplift::halves::narrow<Type>(a, Mode);                                                 \
  }
#define HIPLIFT_HALF_INTEGER(...)                                                                  \
  HIPLIFT_EACH_ROUNDING(HIPLIFT_HALF_TO_INTEGER, __VA_ARGS__)                                      \
  HIPLIFT_EACH_ROUNDING(HIPLIFT_HALF_FROM_INTEGER, __VA_ARGS__)

// `half` is the type's part of a function's name.
#define HIPLIFT_HALF_CONVERSIONS(half, Type)                                                       \
  HIPLIFT_HALF_INTEGER(half, Type, short, short)                                                   \
  HIPLIFT_HALF_INTEGER(half, Type, ushort, unsigned short)                                         \
  HIPLIFT_HALF_INTEGER(half, Type, int, int)                                                       \
  HIPLIFT_HALF_INTEGER(half, Type, uint, unsigned)                                                 \
  HIPLIFT_HALF_INTEGER(half, Type, ll, long long)                                                  \
  HIPLIFT_HALF_INTEGER(half, Type, ull, unsigned long long)                                        \
  HIPLIFT_HALF_TO_INTEGER(rz, hiplift::rounding::zero, half, Type, char, signed char)              \
  HIPLIFT_HALF_TO_INTEGER(rz, hiplift::rounding::zero, half, Type, uchar, unsigned char)

#define HIPLIFT_BF16_CONVERSIONS                                                                   \
  HIPLIFT_HALF_CONVERSIONS(bfloat16, __hip_bfloat16)                                               \
  HIPLIFT_EACH_DIRECTION(HIPLIFT_HALF_FROM_FLOAT, bfloat16, __hip_bfloat16)

extern "C++" {
namespace hiplift {
namespace halves {

// A float holds every short, and every integer in the range of a half.
template <class Type, rounding Mode, class Int> HIPLIFT_ANYWHERE Type from_integer(Int x) {
  const bool fits =
      sizeof(Int) <= sizeof(short) || __is_same(typename half_traits<Type>::format, binary16);
  const float wide = fits ? float(x) : to_floating<float, rounding::odd>(x);
  return Mode == rounding::nearest ? half_traits<Type>::round(wide) : narrow<Type>(wide, Mode);
}

} // namespace halves
} // namespace hiplift

HIPLIFT_HALF_CONVERSIONS(half, __half)
#ifdef __HIP__
HIPLIFT_EACH_DIRECTION(HIPLIFT_HALF_FROM_FLOAT, half, __half)
#endif
#ifdef HIPLIFT_HAS_BF16
HIPLIFT_BF16_CONVERSIONS
#endif

HIPLIFT_ANYWHERE __half __double2half(double a) HIPLIFT_RANK {
  return hiplift::halves::narrow<__half>(a);
}
}

#endif
#endif
