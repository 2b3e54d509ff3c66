// The older spellings of intrinsics, without underscores, such as float_as_int and double2int.
//
// CUDA 12 dropped some, and programs have defined those since. Each is a template here, so that a
// program's own function of the same name wins.
#ifndef HIPLIFT_DEVICE_LEGACY_H
#define HIPLIFT_DEVICE_LEGACY_H
#ifdef __HIP__
#include <hip/amd_detail/amd_hip_mx_common.h>
#include <hiplift/device/convert.h>
#include <hiplift/device/integer.h>
#include <hiplift/device/rounding.h>

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define HIPLIFT_SPELLING(Result, name, parameters, value)                                          \
  template <int = 0> HIPLIFT_ON_DEVICE Result name parameters { return value; }
#define HIPLIFT_BY_MODE(name, ...)                                                                 \
  (mode == hipRoundNearest  ? __##name##_rn(__VA_ARGS__)                                           \
   : mode == hipRoundZero   ? __##name##_rz(__VA_ARGS__)                                           \
   : mode == hipRoundPosInf ? __##name##_ru(__VA_ARGS__)                                           \
                            : __##name##_rd(__VA_ARGS__))
#define HIPLIFT_CONVERSION(To, name, From, usual)                                                  \
  HIPLIFT_SPELLING(To, name, (From a, hipRoundMode mode = usual), HIPLIFT_BY_MODE(name, a))
#define HIPLIFT_OPERATION(name)                                                                    \
  HIPLIFT_SPELLING(double, name, (double a, double b, hipRoundMode mode = hipRoundNearest),        \
                   HIPLIFT_BY_MODE(name, a, b))
#define HIPLIFT_WIDENING(name, From)                                                               \
  HIPLIFT_SPELLING(double, name, (From a, hipRoundMode = hipRoundNearest), a)

extern "C++" {
HIPLIFT_SPELLING(int, float_as_int, (float a), __float_as_int(a))
HIPLIFT_SPELLING(unsigned, float_as_uint, (float a), __float_as_uint(a))
HIPLIFT_SPELLING(float, int_as_float, (int a), __int_as_float(a))
HIPLIFT_SPELLING(float, uint_as_float, (unsigned a), __uint_as_float(a))
HIPLIFT_SPELLING(int, mul24, (int a, int b), __mul24(a, b))
HIPLIFT_SPELLING(unsigned, umul24, (unsigned a, unsigned b), __umul24(a, b))
HIPLIFT_SPELLING(int, mulhi, (int a, int b), __mulhi(a, b))
HIPLIFT_SPELLING(unsigned, mulhi, (unsigned a, unsigned b), __umulhi(a, b))
HIPLIFT_SPELLING(long long, mul64hi, (long long a, long long b), __mul64hi(a, b))
HIPLIFT_SPELLING(unsigned long long, mul64hi, (unsigned long long a, unsigned long long b),
                 __umul64hi(a, b))
HIPLIFT_SPELLING(double, fdivide, (double a, double b), a / b)
HIPLIFT_SPELLING(int, syncthreads_count, (bool a), __syncthreads_count(a))
HIPLIFT_SPELLING(bool, syncthreads_and, (bool a), __syncthreads_and(a))
HIPLIFT_SPELLING(bool, syncthreads_or, (bool a), __syncthreads_or(a))
HIPLIFT_CONVERSION(int, float2int, float, hipRoundZero)
HIPLIFT_CONVERSION(unsigned, float2uint, float, hipRoundZero)
HIPLIFT_CONVERSION(int, double2int, double, hipRoundZero)
HIPLIFT_CONVERSION(unsigned, double2uint, double, hipRoundZero)
HIPLIFT_CONVERSION(long long, double2ll, double, hipRoundZero)
HIPLIFT_CONVERSION(unsigned long long, double2ull, double, hipRoundZero)
HIPLIFT_CONVERSION(float, int2float, int, hipRoundNearest)
HIPLIFT_CONVERSION(float, uint2float, unsigned, hipRoundNearest)
HIPLIFT_CONVERSION(double, ll2double, long long, hipRoundNearest)
HIPLIFT_CONVERSION(double, ull2double, unsigned long long, hipRoundNearest)
HIPLIFT_WIDENING(int2double, int)
HIPLIFT_WIDENING(uint2double, unsigned)
HIPLIFT_WIDENING(float2double, float)
HIPLIFT_OPERATION(dadd)
HIPLIFT_OPERATION(dsub)
HIPLIFT_OPERATION(dmul)
}

#undef HIPLIFT_SPELLING
#undef HIPLIFT_BY_MODE
#undef HIPLIFT_CONVERSION
#undef HIPLIFT_OPERATION
#undef HIPLIFT_WIDENING

#endif
// NOLINTEND(bugprone-macro-parentheses)
#endif
