// CUDA's arithmetic with a named rounding, such as __fadd_rd.
//
// HIP has only the forms that round to nearest. It lets the compiler fuse those, and its square
// roots are approximate.
#ifndef HIPLIFT_DEVICE_ROUNDING_H
#define HIPLIFT_DEVICE_ROUNDING_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/rounding.h>

#define HIPLIFT_ARITHMETIC(r, Mode, Floating, f, fma)                                              \
  HIPLIFT_ON_DEVICE Floating __##f##add_##r(Floating a, Floating b) HIPLIFT_RANK {                 \
    return hiplift::add<Mode>(a, b);                                                               \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Floating __##f##sub_##r(Floating a, Floating b) HIPLIFT_RANK {                 \
    return hiplift::subtract<Mode>(a, b);                                                          \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Floating __##f##mul_##r(Floating a, Floating b) HIPLIFT_RANK {                 \
    return hiplift::multiply<Mode>(a, b);                                                          \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Floating __##f##div_##r(Floating a, Floating b) HIPLIFT_RANK {                 \
    return hiplift::divide<Mode>(a, b);                                                            \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Floating __##f##rcp_##r(Floating a) HIPLIFT_RANK {                             \
    return hiplift::divide<Mode>(Floating(1), a);                                                  \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Floating __##f##sqrt_##r(Floating a) HIPLIFT_RANK {                            \
    return hiplift::square_root<Mode>(a);                                                          \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Floating __##fma##_##r(Floating a, Floating b, Floating c) HIPLIFT_RANK {      \
    return hiplift::fused<Mode>(a, b, c);                                                          \
  }

#define HIPLIFT_VARIANTS(r, Mode, Pair)                                                            \
  HIPLIFT_ON_DEVICE float __fmaf_ieee_##r(float a, float b, float c) HIPLIFT_RANK {                \
    return __fmaf_##r(a, b, c);                                                                    \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Pair __fadd2_##r(Pair a, Pair b) HIPLIFT_RANK {                                \
    return {__fadd_##r(a.x, b.x), __fadd_##r(a.y, b.y)};                                           \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Pair __fmul2_##r(Pair a, Pair b) HIPLIFT_RANK {                                \
    return {__fmul_##r(a.x, b.x), __fmul_##r(a.y, b.y)};                                           \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Pair __ffma2_##r(Pair a, Pair b, Pair c) HIPLIFT_RANK {                        \
    return {__fmaf_##r(a.x, b.x, c.x), __fmaf_##r(a.y, b.y, c.y)};                                 \
  }

extern "C++" {
HIPLIFT_EACH_ROUNDING(HIPLIFT_ARITHMETIC, float, f, fmaf)
HIPLIFT_EACH_ROUNDING(HIPLIFT_ARITHMETIC, double, d, fma)
HIPLIFT_EACH_ROUNDING(HIPLIFT_VARIANTS, float2)

HIPLIFT_ON_DEVICE float __frsqrt_rn(float a) HIPLIFT_RANK {
  return float(__drcp_rn(__dsqrt_rn(a)));
}

HIPLIFT_ON_DEVICE float __saturatef(float a) HIPLIFT_RANK { return hiplift::saturate(a); }
}

#undef HIPLIFT_ARITHMETIC
#undef HIPLIFT_VARIANTS

#endif
#endif
