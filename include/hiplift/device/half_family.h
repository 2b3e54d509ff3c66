// What half and bfloat16 have in common, as macros that fp16.h and bf16.h each apply to their
// types.
//
// HIP lacks many of these. Of the others, its conversions ignore the rounding, and several
// comparisons mistake NaN or one part of a pair.
#ifndef HIPLIFT_DEVICE_HALF_FAMILY_H
#define HIPLIFT_DEVICE_HALF_FAMILY_H
#include <hiplift/device/atomic.h>
#include <hiplift/numeric/narrow.h>
#ifdef __cplusplus

__extension__ extern "C++" {
  namespace hiplift {
  // Specialised for each type with its `format` and the functions `widen` and `round`.
  template <class T> struct half_traits;

  namespace halves {

  template <class T> HIPLIFT_ANYWHERE float widen(T x) { return half_traits<T>::widen(x); }
  template <class T> HIPLIFT_ANYWHERE T from_bits(unsigned bits) {
    return bit_cast<T>(bits_type<T>(bits));
  }
  template <class T, class F> HIPLIFT_ANYWHERE T narrow(F x, rounding mode = rounding::nearest) {
    return from_bits<T>(encode<typename half_traits<T>::format>(x, mode));
  }

  // A float holds every short, and every integer in the range of a half.
  template <class T, rounding R, class Int> HIPLIFT_ANYWHERE T from_integer(Int x) {
    const bool fits =
        sizeof(Int) <= sizeof(short) || __is_same(typename half_traits<T>::format, binary16);
    const float wide = fits ? float(x) : to_floating<float, rounding::odd>(x);
    return R == rounding::nearest ? half_traits<T>::round(wide) : narrow<T>(wide, R);
  }

  template <class T> HIPLIFT_ANYWHERE int sign_of_infinity(T a) {
    const float x = widen(a);
    return magnitude_bits(x) != infinity_bits<float>() ? 0 : is_negative(x) ? -1 : 1;
  }

  // Takes +0 to be greater than -0. A NaN loses to a number, unless it `spreads`.
  template <class T> HIPLIFT_ANYWHERE T pick(T a, T b, bool greater, bool spreads) {
    const float x = widen(a), y = widen(b);
    const bool a_is_nan = x != x, b_is_nan = y != y;
    const bool unordered = spreads ? a_is_nan || b_is_nan : a_is_nan && b_is_nan;
    const unsigned if_equal = greater ? bits_of(a) & bits_of(b) : bits_of(a) | bits_of(b);
    const unsigned otherwise = b_is_nan || (greater ? x > y : x < y) ? bits_of(a) : bits_of(b);
    const unsigned picked = x == y ? if_equal : otherwise;
    return from_bits<T>(unordered ? unsigned(half_traits<T>::format::nan) : picked);
  }

  template <class T> HIPLIFT_ANYWHERE T clamp_to_unit(T a) {
    return widen(a) > 1 ? narrow<T>(1.0F) : widen(a) > 0 ? a : from_bits<T>(0);
  }

  } // namespace halves
  } // namespace hiplift
}

#define HIPLIFT_HALF_TO_INTEGER(r, R, half, T, name, Int)                                          \
  HIPLIFT_ANYWHERE Int __##half##2##name##_##r(T a) HIPLIFT_RANK {                                 \
    return hiplift::to_integer<Int, R>(hiplift::halves::widen(a));                                 \
  }
#define HIPLIFT_HALF_FROM_INTEGER(r, R, half, T, name, Int)                                        \
  HIPLIFT_ANYWHERE T __##name##2##half##_##r(Int a) HIPLIFT_RANK {                                 \
    return hiplift::halves::from_integer<T, R>(a);                                                 \
  }
#define HIPLIFT_HALF_FROM_FLOAT(r, R, half, T)                                                     \
  HIPLIFT_ANYWHERE T __float2##half##_##r(float a) HIPLIFT_RANK {                                  \
    return hiplift::halves::narrow<T>(a, R);                                                       \
  }
#define HIPLIFT_HALF_INTEGER(...)                                                                  \
  HIPLIFT_EACH_ROUNDING(HIPLIFT_HALF_TO_INTEGER, __VA_ARGS__)                                      \
  HIPLIFT_EACH_ROUNDING(HIPLIFT_HALF_FROM_INTEGER, __VA_ARGS__)

// `half` is the type's part of a function's name.
#define HIPLIFT_HALF_CONVERSIONS(half, T)                                                          \
  HIPLIFT_HALF_INTEGER(half, T, short, short)                                                      \
  HIPLIFT_HALF_INTEGER(half, T, ushort, unsigned short)                                            \
  HIPLIFT_HALF_INTEGER(half, T, int, int)                                                          \
  HIPLIFT_HALF_INTEGER(half, T, uint, unsigned)                                                    \
  HIPLIFT_HALF_INTEGER(half, T, ll, long long)                                                     \
  HIPLIFT_HALF_INTEGER(half, T, ull, unsigned long long)                                           \
  HIPLIFT_HALF_TO_INTEGER(rz, hiplift::rounding::zero, half, T, char, signed char)                 \
  HIPLIFT_HALF_TO_INTEGER(rz, hiplift::rounding::zero, half, T, uchar, unsigned char)

#define HIPLIFT_HALF_PAIRWISE(specifiers, Pair, name, each)                                        \
  specifiers Pair name(Pair a, Pair b) HIPLIFT_RANK { return {each(a.x, b.x), each(a.y, b.y)}; }

// `holds` is an expression of the floats x and y.
#define HIPLIFT_HALF_RELATION(T, Pair, name, holds)                                                \
  HIPLIFT_ANYWHERE bool __h##name(T a, T b) HIPLIFT_RANK {                                         \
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
    const unsigned one = hiplift::bits_of(hiplift::halves::narrow<T>(1.0F));                       \
    return hiplift::halves::from_bits<Pair>(__h##name##2_mask(a, b) & one * 0x10001U);             \
  }
#define HIPLIFT_HALF_EXTREME(T, Pair, name, suffix, greater, spreads)                              \
  HIPLIFT_ANYWHERE T name##suffix(T a, T b) HIPLIFT_RANK {                                         \
    return hiplift::halves::pick(a, b, greater, spreads);                                          \
  }                                                                                                \
  HIPLIFT_HALF_PAIRWISE(HIPLIFT_ANYWHERE, Pair, name##2##suffix, name##suffix)

#define HIPLIFT_HALF_COMPARISONS(T, Pair)                                                          \
  HIPLIFT_HALF_RELATION(T, Pair, eq, x == y)                                                       \
  HIPLIFT_HALF_RELATION(T, Pair, ne, __builtin_islessgreater(x, y))                                \
  HIPLIFT_HALF_RELATION(T, Pair, lt, x < y)                                                        \
  HIPLIFT_HALF_RELATION(T, Pair, le, x <= y)                                                       \
  HIPLIFT_HALF_RELATION(T, Pair, gt, x > y)                                                        \
  HIPLIFT_HALF_RELATION(T, Pair, ge, x >= y)                                                       \
  HIPLIFT_HALF_RELATION(T, Pair, equ, !__builtin_islessgreater(x, y))                              \
  HIPLIFT_HALF_RELATION(T, Pair, neu, x != y)                                                      \
  HIPLIFT_HALF_RELATION(T, Pair, ltu, !(x >= y))                                                   \
  HIPLIFT_HALF_RELATION(T, Pair, leu, !(x > y))                                                    \
  HIPLIFT_HALF_RELATION(T, Pair, gtu, !(x <= y))                                                   \
  HIPLIFT_HALF_RELATION(T, Pair, geu, !(x < y))                                                    \
  HIPLIFT_HALF_EXTREME(T, Pair, __hmin, , false, false)                                            \
  HIPLIFT_HALF_EXTREME(T, Pair, __hmax, , true, false)                                             \
  HIPLIFT_HALF_EXTREME(T, Pair, __hmin, _nan, false, true)                                         \
  HIPLIFT_HALF_EXTREME(T, Pair, __hmax, _nan, true, true)                                          \
  HIPLIFT_ANYWHERE Pair __hisnan2(Pair a) HIPLIFT_RANK { return __hneu2(a, a); }                   \
  HIPLIFT_ANYWHERE int __hisinf(T a) HIPLIFT_RANK { return hiplift::halves::sign_of_infinity(a); }

#define HIPLIFT_HALF_OPERATOR(T, relation, function)                                               \
  HIPLIFT_ANYWHERE bool operator relation(const T &a, const T &b) HIPLIFT_RANK {                   \
    return function(a, b);                                                                         \
  }

// A relation holds between pairs if it holds in both parts.
#define HIPLIFT_HALF_PAIR_OPERATORS(Pair)                                                          \
  HIPLIFT_HALF_OPERATOR(Pair, !=, __hbneu2)                                                        \
  HIPLIFT_HALF_OPERATOR(Pair, <, __hblt2)                                                          \
  HIPLIFT_HALF_OPERATOR(Pair, <=, __hble2)                                                         \
  HIPLIFT_HALF_OPERATOR(Pair, >, __hbgt2)                                                          \
  HIPLIFT_HALF_OPERATOR(Pair, >=, __hbge2)

#define HIPLIFT_HALF_SATURATING(T, Pair, name)                                                     \
  HIPLIFT_ANYWHERE T name##_sat(T a, T b) HIPLIFT_RANK {                                           \
    return hiplift::halves::clamp_to_unit(name(a, b));                                             \
  }                                                                                                \
  HIPLIFT_HALF_PAIRWISE(HIPLIFT_ANYWHERE, Pair, name##2_sat, name##_sat)
#define HIPLIFT_HALF_FUSED(T, Pair, suffix, value)                                                 \
  HIPLIFT_ON_DEVICE T __hfma##suffix(T a, T b, T c) HIPLIFT_RANK { return value; }                 \
  HIPLIFT_ON_DEVICE Pair __hfma2##suffix(Pair a, Pair b, Pair c) HIPLIFT_RANK {                    \
    return {__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y)};                         \
  }
#define HIPLIFT_HALF_TANH(T, Pair, name)                                                           \
  HIPLIFT_ON_DEVICE T h##name(T a) HIPLIFT_RANK {                                                  \
    return hiplift::halves::narrow<T>(tanhf(hiplift::halves::widen(a)));                           \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Pair h2##name(Pair a) HIPLIFT_RANK { return {h##name(a.x), h##name(a.y)}; }
// HIP's unsafeAtomicAdd adds zero to the neighbour of a single value, and fails on host memory.
#define HIPLIFT_HALF_ATOMIC(T, add)                                                                \
  HIPLIFT_ON_DEVICE T atomicAdd(T *address, T value) HIPLIFT_RANK {                                \
    return hiplift::update<__HIP_MEMORY_SCOPE_AGENT>(address,                                      \
                                                     [=](T old) { return add(old, value); });      \
  }

#define HIPLIFT_HALF_ARITHMETIC(T, Pair)                                                           \
  HIPLIFT_HALF_SATURATING(T, Pair, __hadd)                                                         \
  HIPLIFT_HALF_SATURATING(T, Pair, __hsub)                                                         \
  HIPLIFT_HALF_SATURATING(T, Pair, __hmul)                                                         \
  HIPLIFT_HALF_FUSED(T, Pair, _sat, hiplift::halves::clamp_to_unit(__hfma(a, b, c)))               \
  HIPLIFT_HALF_FUSED(T, Pair, _relu,                                                               \
                     __hmax_nan(__hfma(a, b, c), hiplift::halves::from_bits<T>(0)))                \
  HIPLIFT_HALF_TANH(T, Pair, tanh)                                                                 \
  HIPLIFT_HALF_TANH(T, Pair, tanh_approx)                                                          \
  HIPLIFT_HALF_ATOMIC(T, __hadd_rn)                                                                \
  HIPLIFT_HALF_ATOMIC(Pair, __hadd2_rn)                                                            \
  HIPLIFT_ON_DEVICE Pair __hcmadd(Pair a, Pair b, Pair c) HIPLIFT_RANK {                           \
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)),                                       \
            __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};                                              \
  }

#endif
#endif
