// CUDA's 8-bit floating-point types, in the OCP encodings on every GPU.
#ifndef HIPLIFT_DEVICE_FP8_H
#define HIPLIFT_DEVICE_FP8_H
#include <hiplift/device/minifloat.h>
#ifdef HIPLIFT_HAS_BF16

extern "C++" {
#include <hip/amd_detail/amd_hip_mx_common.h>
// HIP's header has a global `namespace internal`, which would be ambiguous after a `using` of CUB,
// Eigen or any other library that has one.
#include <assert.h>
#include <climits>
#pragma push_macro("internal")
#undef internal
#define internal hiplift_fp8_internal
#include <hip/hip_fp8.h>
#pragma pop_macro("internal")

namespace hiplift {
namespace mini {

template <class Floating>
HIPLIFT_ANYWHERE unsigned to_fp8(Floating x, __hip_saturation_t range,
                                 __hip_fp8_interpretation_t format) {
  const bool finite = range == __HIP_SATFINITE;
  return format == __HIP_E4M3 ? encode<e4m3>(x, rounding::nearest, finite)
                              : encode<e5m2>(x, rounding::nearest, finite);
}

HIPLIFT_ANYWHERE float from_fp8(unsigned bits, __hip_fp8_interpretation_t format) {
  return format == __HIP_E4M3 ? decode<e4m3>(bits) : decode<e5m2>(bits);
}

HIPLIFT_ANYWHERE unsigned to_e8m0(double x, __hip_saturation_t range, hipRoundMode mode) {
  return encode_scale(x, mode == hipRoundPosInf, range == __HIP_SATFINITE);
}

} // namespace mini
} // namespace hiplift

HIPLIFT_MINI_CLASSES(fp8, e4m3, 8)
HIPLIFT_MINI_CLASSES(fp8, e5m2, 8)
HIPLIFT_MINI_CLASSES(fp8, e8m0, 8)
HIPLIFT_MINI_CONVERSIONS(fp8, 8, __hip_saturation_t, __hip_fp8_interpretation_t)
HIPLIFT_MINI_ENCODERS(bfloat162raw, e8m0, 8, __hip_saturation_t, hipRoundMode)

HIPLIFT_ANYWHERE __hip_bfloat16_raw hiplift_cvt_e8m0_to_bf16raw(unsigned char x) {
  return {static_cast<unsigned short>(hiplift::bits_of(hiplift::decode<hiplift::e8m0>(x)) >> 16)};
}
HIPLIFT_ANYWHERE __hip_bfloat162_raw hiplift_cvt_e8m0x2_to_bf162raw(unsigned short x) {
  return {hiplift_cvt_e8m0_to_bf16raw(x & 0xffU).x, hiplift_cvt_e8m0_to_bf16raw(x >> 8).x};
}
}

#endif
#endif
