// Completes HIP's bfloat16 and its pair to CUDA's.
#ifndef HIPLIFT_DEVICE_BF16_H
#define HIPLIFT_DEVICE_BF16_H
#include <hiplift/device/fp16.h>
// HIP's type is built on __bf16.
#if defined(__cplusplus) && (defined(__clang__) || __GNUC__ >= 13)
#define HIPLIFT_HAS_BF16 1

// NOLINTBEGIN(performance-unnecessary-value-param): CUDA takes pairs by value.
extern "C++" {
#include <hip/hip_bf16.h>

namespace hiplift {
template <> struct half_traits<__hip_bfloat16> {
  typedef bfloat16 format;
  static HIPLIFT_ANYWHERE __hip_bfloat16 round(float x) { return __float2bfloat16(x); }
  static HIPLIFT_ANYWHERE float widen(__hip_bfloat16 x) {
    return bit_cast<float>(unsigned(bits_of(x)) << 16);
  }
};
} // namespace hiplift

HIPLIFT_ANYWHERE __hip_bfloat16 __float2bfloat16_rn(float a) HIPLIFT_RANK {
  return __float2bfloat16(a);
}
HIPLIFT_ANYWHERE __hip_bfloat162 __floats2bfloat162_rn(float x, float y) HIPLIFT_RANK {
  return {__float2bfloat16(x), __float2bfloat16(y)};
}
HIPLIFT_ANYWHERE __hip_bfloat162 __float2bfloat162_rn(float a) HIPLIFT_RANK {
  return __floats2bfloat162_rn(a, a);
}
HIPLIFT_ANYWHERE __hip_bfloat162 make_bfloat162(__hip_bfloat16 x, __hip_bfloat16 y) HIPLIFT_RANK {
  return {x, y};
}

#ifdef __clang__
HIPLIFT_HALF_PAIR_OPERATORS(__hip_bfloat162)
#endif
#ifdef __HIP__
HIPLIFT_HALF_ATOMIC(__hip_bfloat16, __hadd_rn)
HIPLIFT_HALF_ATOMIC(__hip_bfloat162, __hadd2_rn)
#endif

// The families whose headers came first.
#ifdef HIPLIFT_BF16_CONVERSIONS
HIPLIFT_BF16_CONVERSIONS
#endif
#ifdef HIPLIFT_BF16_COMPARISONS
HIPLIFT_BF16_COMPARISONS
#endif
#ifdef HIPLIFT_BF16_ARITHMETIC
HIPLIFT_BF16_ARITHMETIC
#endif
}

// Clang's x86 code calls these to make a __bf16, and libgcc has them only from version 13 on.
#if defined(__clang__) && defined(__x86_64__) && !defined(__HIP_DEVICE_COMPILE__)
#define HIPLIFT_TRUNCATION(name, Floating)                                                         \
  extern "C" inline __attribute__((used)) __bf16 name(Floating x) {                                \
    return hiplift::halves::from_bits<__bf16>(                                                     \
        hiplift::encode<hiplift::bfloat16>(x, hiplift::rounding::nearest));                        \
  }
HIPLIFT_TRUNCATION(__truncsfbf2, float)
HIPLIFT_TRUNCATION(__truncdfbf2, double)
#undef HIPLIFT_TRUNCATION
#endif

#endif
// NOLINTEND(performance-unnecessary-value-param)
#endif
