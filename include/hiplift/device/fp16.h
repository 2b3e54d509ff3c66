// Completes HIP's half and half2 to CUDA's.
#ifndef HIPLIFT_DEVICE_FP16_H
#define HIPLIFT_DEVICE_FP16_H
#ifdef __cplusplus

// A definition on the command line has CUDA's spelling.
#if defined(__CUDA_NO_HALF_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
#define __HIP_NO_HALF_OPERATORS__
#endif
#if defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
#define __HIP_NO_HALF_CONVERSIONS__
#endif
#if defined(CUDA_NO_HALF) && !defined(HIP_NO_HALF)
#define HIP_NO_HALF
#endif

#include <hiplift/device/cache.h>
#include <hiplift/device/half_family.h>

extern "C++" {
#ifdef __HIP__
#include <hip/hip_fp16.h>
#else
// The version for host compilers returns the low part twice, so it is set aside.
#define __half22float2 hiplift_half22float2_from_hip
#include <hip/hip_fp16.h>
#undef __half22float2
#endif

// HIP's raw types hold a _Float16, so `{0x3c00}` would be 15360 and not 1.
struct hiplift_half_raw {
  unsigned short x;

  hiplift_half_raw() = default;
  constexpr hiplift_half_raw(unsigned short bits) : x(bits) {}
  HIPLIFT_ANYWHERE hiplift_half_raw(const __half &value) : x(hiplift::bits_of(value)) {}
  HIPLIFT_ANYWHERE operator __half() const { return hiplift::bit_cast<__half>(x); }
};

struct alignas(4) hiplift_half2_raw {
  unsigned short x, y;

  hiplift_half2_raw() = default;
  constexpr hiplift_half2_raw(unsigned short low, unsigned short high = 0) : x(low), y(high) {}
  HIPLIFT_ANYWHERE hiplift_half2_raw(const __half2 &value)
      : x(hiplift::bits_of(value.x)), y(hiplift::bits_of(value.y)) {}
  HIPLIFT_ANYWHERE operator __half2() const { return hiplift::bit_cast<__half2>(*this); }
};

namespace hiplift {
template <> struct half_traits<__half> {
  typedef binary16 format;
  static HIPLIFT_ANYWHERE __half round(float x) { return __float2half(x); }
  static HIPLIFT_ANYWHERE float widen(__half x) { return __half2float(x); }
};
} // namespace hiplift

#ifdef __HIP__
HIPLIFT_HALF_ATOMIC(__half, __hadd_rn)
HIPLIFT_HALF_ATOMIC(__half2, __hadd2_rn)

#ifndef __HIP_NO_HALF_OPERATORS__
// HIP's hold for NaN.
HIPLIFT_HALF_OPERATOR(__half, <=)
HIPLIFT_HALF_OPERATOR(__half, >=)
HIPLIFT_HALF_PAIR_OPERATORS(__half2)
#endif

// HIP's are ordinary loads, and would beat the template.
HIPLIFT_ON_DEVICE __half __ldcg(const __half *address) HIPLIFT_RANK {
  return hiplift::load_coherent(address);
}
HIPLIFT_ON_DEVICE __half2 __ldcg(const __half2 *address) HIPLIFT_RANK {
  return hiplift::load_coherent(address);
}

#else
// A host compiler gets a smaller header from HIP.
inline short __half_as_short(__half a) { return hiplift::bit_cast<short>(a); }
inline unsigned short __half_as_ushort(__half a) { return hiplift::bits_of(a); }
inline __half __short_as_half(short a) { return hiplift::bit_cast<__half>(a); }
inline __half __ushort_as_half(unsigned short a) { return hiplift::bit_cast<__half>(a); }
inline __half __low2half(__half2 a) { return a.x; }
inline __half __high2half(__half2 a) { return a.y; }
inline __half2 make_half2(__half x, __half y) { return {x, y}; }
inline __half2 __halves2half2(__half x, __half y) { return {x, y}; }
inline __half2 __half2half2(__half a) { return {a, a}; }
inline __half2 __float22half2_rn(float2 a) { return __floats2half2_rn(a.x, a.y); }
template <int = 0> inline float2 __half22float2(__half2 a) {
  return make_float2(float(a.x), float(a.y));
}
inline bool __hisnan(__half a) { return hiplift::is_nan(float(a)); }
inline __half __hneg(__half a) { return __ushort_as_half(__half_as_ushort(a) ^ 0x8000U); }
inline __half __habs(__half a) { return __ushort_as_half(__half_as_ushort(a) & 0x7fffU); }
inline __half __hadd(__half a, __half b) { return __float2half(float(a) + float(b)); }
inline __half __hsub(__half a, __half b) { return __float2half(float(a) - float(b)); }
inline __half __hmul(__half a, __half b) { return __float2half(float(a) * float(b)); }
inline __half __hdiv(__half a, __half b) { return __float2half(float(a) / float(b)); }
#endif
}

#endif
#endif
