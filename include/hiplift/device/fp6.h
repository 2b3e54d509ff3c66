// CUDA's 6-bit floating-point types. Each value takes a byte.
#ifndef HIPLIFT_DEVICE_FP6_H
#define HIPLIFT_DEVICE_FP6_H
#include <hiplift/device/minifloat.h>
// ROCm's header needs a GPU compile.
#ifdef __HIP__

extern "C++" {
// As in fp8.h. ROCm's fp4 header also has internal functions of the same names.
#include <hip/amd_detail/amd_hip_ocp_host.hpp>
#pragma push_macro("internal")
#undef internal
#define internal hiplift_fp6_internal
#include <hip/hip_fp6.h>
#pragma pop_macro("internal")

namespace hiplift {
namespace mini {

template <class Floating>
HIPLIFT_ANYWHERE unsigned to_fp6(Floating x, __hip_fp6_interpretation_t format, hipRoundMode mode) {
  return format == __HIP_E2M3 ? encode<e2m3>(x, rounding(mode)) : encode<e3m2>(x, rounding(mode));
}

HIPLIFT_ANYWHERE float from_fp6(unsigned bits, __hip_fp6_interpretation_t format) {
  return format == __HIP_E2M3 ? decode<e2m3>(bits) : decode<e3m2>(bits);
}

} // namespace mini
} // namespace hiplift

HIPLIFT_MINI_CLASSES(fp6, e2m3, 8)
HIPLIFT_MINI_CLASSES(fp6, e3m2, 8)
HIPLIFT_MINI_CONVERSIONS(fp6, 8, __hip_fp6_interpretation_t, hipRoundMode)
}

#endif
#endif
