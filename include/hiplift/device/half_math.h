// Extremes, saturating and fused arithmetic and tanh on half and bfloat16.
//
// HIP lacks most. It does not order zeros or saturate NaN, and rounds a fused bfloat16 twice.
#ifndef HIPLIFT_DEVICE_HALF_MATH_H
#define HIPLIFT_DEVICE_HALF_MATH_H
#include <hiplift/device/fp16.h>
#ifdef __HIP__

// NOLINTBEGIN(performance-unnecessary-value-param): CUDA takes pairs by value.
#define HIPLIFT_HALF_PAIRWISE(Pair, name, each)                                                    \
  HIPLIFT_ANYWHERE Pair name(Pair a, Pair b) HIPLIFT_RANK {                                        \
    return {each(a.x, b.x), each(a.y, b.y)};                                                       \
  }
#define HIPLIFT_HALF_EXTREME(Type, Pair, name, suffix, greater, spreads)                           \
  HIPLIFT_ANYWHERE Type name##suffix(Type a, Type b) HIPLIFT_RANK {                                \
    return hiplift::halves::pick(a, b, greater, spreads);                                          \
  }                                                                                                \
  HIPLIFT_HALF_PAIRWISE(Pair, name##2##suffix, name##suffix)
#define HIPLIFT_HALF_SATURATING(Type, Pair, name)                                                  \
  HIPLIFT_ANYWHERE Type name##_sat(Type a, Type b) HIPLIFT_RANK {                                  \
    return hiplift::halves::clamp_to_unit(name(a, b));                                             \
  }                                                                                                \
  HIPLIFT_HALF_PAIRWISE(Pair, name##2_sat, name##_sat)
#define HIPLIFT_HALF_FUSED(Type, Pair, suffix, value)                                              \
  HIPLIFT_ON_DEVICE Type __hfma##suffix(Type a, Type b, Type c) HIPLIFT_RANK { return value; }     \
  HIPLIFT_ON_DEVICE Pair __hfma2##suffix(Pair a, Pair b, Pair c) HIPLIFT_RANK {                    \
    return {__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y)};                         \
  }
#define HIPLIFT_HALF_TANH(Type, Pair, name)                                                        \
  HIPLIFT_ON_DEVICE Type h##name(Type a) HIPLIFT_RANK {                                            \
    return hiplift::halves::narrow<Type>(tanhf(hiplift::halves::widen(a)));                        \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Pair h2##name(Pair a) HIPLIFT_RANK { return {h##name(a.x), h##name(a.y)}; }

#define HIPLIFT_HALF_ARITHMETIC(Type, Pair)                                                        \
  HIPLIFT_HALF_EXTREME(Type, Pair, __hmin, , false, false)                                         \
  HIPLIFT_HALF_EXTREME(Type, Pair, __hmax, , true, false)                                          \
  HIPLIFT_HALF_EXTREME(Type, Pair, __hmin, _nan, false, true)                                      \
  HIPLIFT_HALF_EXTREME(Type, Pair, __hmax, _nan, true, true)                                       \
  HIPLIFT_HALF_SATURATING(Type, Pair, __hadd)                                                      \
  HIPLIFT_HALF_SATURATING(Type, Pair, __hsub)                                                      \
  HIPLIFT_HALF_SATURATING(Type, Pair, __hmul)                                                      \
  HIPLIFT_HALF_FUSED(Type, Pair, _sat, hiplift::halves::clamp_to_unit(__hfma(a, b, c)))            \
  HIPLIFT_HALF_FUSED(Type, Pair, _relu,                                                            \
                     __hmax_nan(__hfma(a, b, c), hiplift::halves::from_bits<Type>(0)))             \
  HIPLIFT_HALF_TANH(Type, Pair, tanh)                                                              \
  HIPLIFT_HALF_TANH(Type, Pair, tanh_approx)                                                       \
  HIPLIFT_ON_DEVICE Pair __hcmadd(Pair a, Pair b, Pair c) HIPLIFT_RANK {                           \
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)),                                       \
            __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};                                              \
  }

#define HIPLIFT_BF16_ARITHMETIC                                                                    \
  HIPLIFT_HALF_FUSED(__hip_bfloat16, __hip_bfloat162, , hiplift::halves::fused_bfloat16(a, b, c))  \
  HIPLIFT_HALF_ARITHMETIC(__hip_bfloat16, __hip_bfloat162)

extern "C++" {
namespace hiplift {
namespace halves {

// Takes +0 to be greater than -0. A NaN loses to a number, unless it `spreads`.
template <class Type> HIPLIFT_ANYWHERE Type pick(Type a, Type b, bool greater, bool spreads) {
  const float x = widen(a), y = widen(b);
  const bool a_is_nan = x != x, b_is_nan = y != y;
  const bool unordered = spreads ? a_is_nan || b_is_nan : a_is_nan && b_is_nan;
  const unsigned if_equal = greater ? bits_of(a) & bits_of(b) : bits_of(a) | bits_of(b);
  const unsigned otherwise = b_is_nan || (greater ? x > y : x < y) ? bits_of(a) : bits_of(b);
  const unsigned picked = x == y ? if_equal : otherwise;
  return from_bits<Type>(unordered ? unsigned(half_traits<Type>::format::nan) : picked);
}

template <class Type> HIPLIFT_ANYWHERE Type clamp_to_unit(Type a) {
  return widen(a) > 1 ? narrow<Type>(1.0F) : widen(a) > 0 ? a : from_bits<Type>(0);
}

// Rounding to float first is harmless unless it lands halfway between two bfloat16 values.
template <class Type> HIPLIFT_ANYWHERE Type fused_bfloat16(Type a, Type b, Type c) {
  const float x = widen(a), y = widen(b), z = widen(c), sum = __builtin_fmaf(x, y, z);
  return (bits_of(sum) & 0xffffU) != 0x8000U ? half_traits<Type>::round(sum)
                                             : narrow<Type>(fused_wide<rounding::nearest>(x, y, z));
}

} // namespace halves
} // namespace hiplift

HIPLIFT_HALF_ARITHMETIC(__half, __half2)
#ifdef HIPLIFT_HAS_BF16
HIPLIFT_BF16_ARITHMETIC
#endif
}

#endif
// NOLINTEND(performance-unnecessary-value-param)
#endif
