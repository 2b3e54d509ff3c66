// Conversions, comparisons and arithmetic on half and half2.
// RUN: %recorded %s
#include <cuda_fp16.h>

typedef __half One;
typedef __half2 Pair;
#define FIELD f16

#define CONVERSIONS(X, r) \
  X(__float2half_##r(f)) X(__half2short_##r(a)) X(__half2ushort_##r(a)) X(__half2int_##r(a)) \
  X(__half2uint_##r(a)) X(__half2ll_##r(a)) X(__half2ull_##r(a)) X(__short2half_##r(n)) \
  X(__ushort2half_##r(n)) X(__int2half_##r(int(n) >> n % 8 * 2 * (n > 0))) X(__uint2half_##r(n % 99999)) \
  X(__ll2half_##r(n)) X(__ull2half_##r(n))
#define OWN_CASES(X) \
  X(__float2half(f)) X(__double2half(d)) X(__half2char_rz(a)) X(__half2uchar_rz(a)) \
  X(__floats2half2_rn(f, g)) X(__float2half2_rn(f)) X(__half22float2(p).y) X(__lows2half2(p, q)) \
  X(__highs2half2(p, q)) X(__half_raw(a).x) X(__half2_raw(p).y) X(One(__half_raw{0x3c00})) \
  X(Pair(__half2_raw{0x3c00, 0xc000}))

#include "Inputs/half_cases.h"

int main() {
  run_cases();
  const __half_raw raw = CUDART_MAX_NORMAL_FP16;
  printf("host %x %g %g %d\n", raw.x, float(__float2half_ru(1.0001f)), float(__float2half_rz(1e9f)),
         __half2int_rz(__float2half(-2.5f)));
}
