// Arithmetic and conversions in each rounding, on float and double.
// RUN: %recorded %s
#define OPERANDS \
  const float a = from_bits<float>(in.f32[0]), b = from_bits<float>(in.f32[1]), c = from_bits<float>(in.f32[2]); \
  const double x = from_bits<double>(in.f64[0]), y = from_bits<double>(in.f64[1]), z = from_bits<double>(in.f64[2]); \
  const long long n = (long long)in.integer[0];

#define ROUNDED(X, r) \
  X(__fadd_##r(a, b)) X(__fsub_##r(a, b)) X(__fmul_##r(a, b)) X(__fdiv_##r(a, b)) \
  X(__frcp_##r(a)) X(__fsqrt_##r(a)) X(__fmaf_##r(a, b, c)) X(__fmaf_ieee_##r(a, b, c)) \
  X(__fmaf_##r(a, b, -__fmul_rn(a, b))) \
  X(__dadd_##r(x, y)) X(__dsub_##r(x, y)) X(__dmul_##r(x, y)) X(__ddiv_##r(x, y)) \
  X(__drcp_##r(x)) X(__dsqrt_##r(x)) X(__fma_##r(x, y, z)) X(__fma_##r(x, y, -__dmul_rn(x, y))) \
  X(__float2int_##r(a)) X(__float2uint_##r(a)) X(__float2ll_##r(a)) X(__float2ull_##r(a)) \
  X(__double2int_##r(x)) X(__double2uint_##r(x)) X(__double2ll_##r(x)) X(__double2ull_##r(x)) \
  X(__double2int_##r(a)) X(__double2uint_##r(a)) X(__double2ll_##r(a)) X(__double2ull_##r(a)) \
  X(__double2float_##r(x)) X(__double2float_##r(__dmul_rn(a, b))) \
  X(__int2float_##r(n)) X(__uint2float_##r(n)) X(__ll2float_##r(n)) X(__ull2float_##r(n)) \
  X(__ll2double_##r(n)) X(__ull2double_##r(n))

#define CASES(X) \
  ROUNDED(X, rn) ROUNDED(X, rz) ROUNDED(X, ru) ROUNDED(X, rd) \
  X(__fadd_rn(__fmul_rn(b, c), a)) X(__fmul_rn(c, a) + b) X(__fsub_rn(c * c, b)) \
  X(__dadd_rn(__dmul_rn(y, z), x)) X(__dmul_rn(z, x) + y) X(__dsub_rn(z * z, y)) \
  X(__frsqrt_rn(a)) X(__saturatef(a)) X(__int2double_rn(n)) X(__uint2double_rn(n)) \
  X(__double2hiint(x)) X(__double2loint(x)) X(__hiloint2double(n, n >> 32)) \
  X(double2int(x)) X(double2ull(x, cudaRoundPosInf)) X(ll2double(n, cudaRoundMinInf)) \
  X(dadd(x, y, cudaRoundZero)) X(dmul(x, y))

#include "Inputs/cases.h"

int main() { run_cases(); }
