// The cases that half and bfloat16 share. A program defines the types One and Pair, the member
// FIELD of Operands, CONVERSIONS(X, r) for one rounding, and its OWN_CASES(X).
#include "recorded.h"

__host__ __device__ inline uint64_t result_bits(One value) {
  return float(value) != float(value) ? 0xffff : to_bits(value);
}
__host__ __device__ inline uint64_t result_bits(Pair value) {
  return result_bits(value.x) | result_bits(value.y) << 16;
}

#define OPERANDS \
  const Pair p = from_bits<Pair>(in.FIELD[0]), q = from_bits<Pair>(in.FIELD[1]), s = from_bits<Pair>(in.FIELD[2]); \
  const One a = p.x, b = q.x, c = s.x; \
  const float f = from_bits<float>(in.f32[0]), g = from_bits<float>(in.f32[1]); \
  const double d = from_bits<double>(in.f64[0]); \
  const long long n = (long long)in.integer[0];

#define RELATION(X, r) X(__h##r(a, b)) X(__h##r##2(p, q)) X(__hb##r##2(p, q)) X(__h##r##2_mask(p, q))
#define ORDER(X, r, op) RELATION(X, r) RELATION(X, r##u) X(a op b) X(p op q)
#define OPERATION(X, o, op) \
  X(__h##o(a, b)) X(__h##o##_rn(a, b)) X(__h##o##_sat(a, b)) X(a op b) \
  X(__h##o##2(p, q)) X(__h##o##2_rn(p, q)) X(__h##o##2_sat(p, q)) X(p op q)
#define EXTREME(X, m) X(__h##m(a, b)) X(__h##m##_nan(a, b)) X(__h##m##2(p, q)) X(__h##m##2_nan(p, q))

#define CASES(X) \
  CONVERSIONS(X, rn) CONVERSIONS(X, rz) CONVERSIONS(X, ru) CONVERSIONS(X, rd) OWN_CASES(X) \
  ORDER(X, eq, ==) ORDER(X, ne, !=) ORDER(X, lt, <) ORDER(X, le, <=) ORDER(X, gt, >) ORDER(X, ge, >=) \
  OPERATION(X, add, +) OPERATION(X, sub, -) OPERATION(X, mul, *) EXTREME(X, min) EXTREME(X, max) \
  X(__hdiv(a, b)) X(__h2div(p, q)) X(__hneg(a)) X(__hneg2(p)) X(__habs(a)) X(__habs2(p)) \
  X(__hadd_rn(__hmul_rn(b, c), a)) \
  X(__hfma(a, b, c)) X(__hfma_sat(a, b, c)) X(__hfma_relu(a, b, c)) X(__hcmadd(p, q, s)) \
  X(__hfma2(p, q, s)) X(__hfma2_sat(p, q, s)) X(__hfma2_relu(p, q, s)) \
  X(__hisinf(a)) X(__hisnan(a)) X(__hisnan2(p)) X(__low2float(p)) X(__high2float(p)) X(__lowhigh2highlow(p)) \
  X(hceil(a)) X(hfloor(a)) X(hrint(a)) X(htrunc(a)) X(h2ceil(p)) X(h2floor(p)) X(h2rint(p)) X(h2trunc(p)) \
  X(fabsf(float(htanh(a)) - tanhf(float(a))) < 0.01f) X(fabsf(float(h2tanh_approx(p).y) - tanhf(float(p.y))) < 0.01f) \
  X(One(f)) X(One(d)) X(One(int(n))) X(float(a)) X(bool(a))

#include "cases.h"
