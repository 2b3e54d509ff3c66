// The formats of 8, 6 and 4 bits: their classes and their conversion functions.
// RUN: %recorded %s
#include <cuda_fp4.h>
#include <cuda_fp8.h>

// A NaN that comes from a double has a sign and a payload, which CUDA does not specify.
#define OPERANDS \
  const float2 f = {from_bits<float>(in.f32[0]), from_bits<float>(in.f32[1])}; \
  const double d = from_bits<double>(in.f64[0]), number = d == d ? d : 0; \
  const __half2 h = from_bits<__half2>(in.f16[0]); \
  const __nv_bfloat162 b = from_bits<__nv_bfloat162>(in.bf16[0]); \
  const long long n = (long long)in.integer[0]; \
  const unsigned bits = index * 0x01030501U;

// `used` has the bits of a byte that belong to a value.
#define CLASSES(X, One, Two, Four, used) \
  X(One(f.x).__x) X(One(number).__x) X(One(n).__x) X(One(int(n) % 500).__x) X(Two(h).__x) X(Two(b).__x) \
  X(Four(make_float4(f.x, f.y, 1, -2)).__x) \
  X(float(from_bits<One>(bits & used))) X(int(from_bits<One>(bits & used))) \
  X((unsigned char)from_bits<One>(bits & used)) X((long long)from_bits<One>(bits & used)) \
  X(bool(from_bits<One>(bits & used))) X(float(__half(from_bits<One>(bits & used)))) \
  X(float(__nv_bfloat16(from_bits<One>(bits & used)))) \
  X(float2(from_bits<Two>(bits & used * 0x101)).y) X(float4(from_bits<Four>(bits & used * 0x1010101U)).w)
#define FP8(X, range, format) \
  X(__nv_cvt_float2_to_fp8x2(f, range, format)) X(__nv_cvt_double_to_fp8(number, range, format)) \
  X(__nv_cvt_halfraw2_to_fp8x2(h, range, format)) X(__nv_cvt_bfloat16raw_to_fp8(b.x, range, format))
#define SMALL(X, mode) \
  X(__nv_cvt_float2_to_fp6x2(f, __NV_E2M3, mode)) X(__nv_cvt_double_to_fp6(d, __NV_E3M2, mode)) \
  X(__nv_cvt_halfraw2_to_fp4x2(h, __NV_E2M1, mode))
#define SCALE(X, range, mode) \
  X(__nv_cvt_float2_to_e8m0x2(f, range, mode)) X(__nv_cvt_double_to_e8m0(d, range, mode)) \
  X(__nv_cvt_bfloat162raw_to_e8m0x2(b, range, mode))

#define CASES(X) \
  CLASSES(X, __nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, 0xff) \
  CLASSES(X, __nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, 0xff) \
  CLASSES(X, __nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0, 0xff) \
  CLASSES(X, __nv_fp6_e2m3, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3, 0x3f) \
  CLASSES(X, __nv_fp6_e3m2, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2, 0x3f) \
  CLASSES(X, __nv_fp4_e2m1, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1, 0x0f) \
  FP8(X, __NV_NOSAT, __NV_E4M3) FP8(X, __NV_SATFINITE, __NV_E4M3) \
  FP8(X, __NV_NOSAT, __NV_E5M2) FP8(X, __NV_SATFINITE, __NV_E5M2) \
  SMALL(X, cudaRoundNearest) SMALL(X, cudaRoundZero) \
  SCALE(X, __NV_NOSAT, cudaRoundPosInf) SCALE(X, __NV_SATFINITE, cudaRoundZero) \
  X(__high2float(__half2(__nv_cvt_fp8x2_to_halfraw2(bits, __NV_E4M3)))) \
  X(__half2float(__nv_cvt_fp8_to_halfraw(bits, __NV_E5M2))) \
  X(__nv_cvt_fp6x2_to_halfraw2(bits & 0x3f3f, __NV_E3M2).y) X(__nv_cvt_fp4x2_to_halfraw2(bits, __NV_E2M1).y) \
  X(__nv_cvt_e8m0x2_to_bf162raw(bits).y)

#include "Inputs/cases.h"

int main() {
  run_cases();
  printf("host %x %g\n", __nv_fp8_e4m3(1e-20f).__x, float(__nv_fp8_e4m3(1e9f)));
}
