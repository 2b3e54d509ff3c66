// CUDA's conversions between integers, float and double, such as __float2int_rn.
//
// HIP's conversions to an integer are casts, which are undefined out of range and for NaN.
#ifndef HIPLIFT_DEVICE_CONVERT_H
#define HIPLIFT_DEVICE_CONVERT_H
#ifdef __HIP__
#include <hiplift/numeric/rounding.h>

#define HIPLIFT_TO_INTEGER(r, Mode, Floating, name, Int)                                           \
  HIPLIFT_ON_DEVICE Int __##Floating##2##name##_##r(Floating x) HIPLIFT_RANK {                     \
    return hiplift::to_integer<Int, Mode>(x);                                                      \
  }
#define HIPLIFT_TO_FLOATING(r, Mode, Floating, name, From)                                         \
  HIPLIFT_ON_DEVICE Floating __##name##2##Floating##_##r(From x) HIPLIFT_RANK {                    \
    return hiplift::to_floating<Floating, Mode>(x);                                                \
  }
#define HIPLIFT_INTEGER(name, Int)                                                                 \
  HIPLIFT_EACH_ROUNDING(HIPLIFT_TO_INTEGER, float, name, Int)                                      \
  HIPLIFT_EACH_ROUNDING(HIPLIFT_TO_INTEGER, double, name, Int)                                     \
  HIPLIFT_EACH_DIRECTION(HIPLIFT_TO_FLOATING, float, name, Int)

extern "C++" {
HIPLIFT_INTEGER(int, int)
HIPLIFT_INTEGER(uint, unsigned)
HIPLIFT_INTEGER(ll, long long)
HIPLIFT_INTEGER(ull, unsigned long long)
HIPLIFT_EACH_DIRECTION(HIPLIFT_TO_FLOATING, double, ll, long long)
HIPLIFT_EACH_DIRECTION(HIPLIFT_TO_FLOATING, double, ull, unsigned long long)
HIPLIFT_EACH_DIRECTION(HIPLIFT_TO_FLOATING, float, double, double)
}

#undef HIPLIFT_TO_INTEGER
#undef HIPLIFT_TO_FLOATING
#undef HIPLIFT_INTEGER

#endif
#endif
