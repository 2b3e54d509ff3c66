// CUDA's 4-bit floating-point types.
#ifndef HIPLIFT_DEVICE_FP4_H
#define HIPLIFT_DEVICE_FP4_H
#include <hiplift/device/minifloat.h>
// ROCm's header needs a GPU compile.
#ifdef __HIP__

extern "C++" {
// As in fp8.h.
#include <hip/amd_detail/amd_hip_ocp_host.hpp>
#pragma push_macro("internal")
#undef internal
#define internal hiplift_fp4_internal
#include <hip/hip_fp4.h>
#pragma pop_macro("internal")

namespace hiplift {
namespace mini {

template <class Floating>
HIPLIFT_ANYWHERE unsigned to_fp4(Floating x, __hip_fp4_interpretation_t /*format*/,
                                 hipRoundMode mode) {
  return encode<e2m1>(x, rounding(mode));
}

HIPLIFT_ANYWHERE float from_fp4(unsigned bits, __hip_fp4_interpretation_t /*format*/) {
  return decode<e2m1>(bits);
}

} // namespace mini
} // namespace hiplift

HIPLIFT_MINI_CLASSES(fp4, e2m1, 4)
HIPLIFT_MINI_CONVERSIONS(fp4, 4, __hip_fp4_interpretation_t, hipRoundMode)
}

#endif
#endif
