// Conversions, comparisons and arithmetic on bfloat16 and its pair.
// RUN: %recorded %s
#include <cuda_bf16.h>

typedef __nv_bfloat16 One;
typedef nv_bfloat162 Pair;
#define FIELD bf16

#define CONVERSIONS(X, r) \
  X(__float2bfloat16_##r(f)) X(__bfloat162short_##r(a)) X(__bfloat162ushort_##r(a)) \
  X(__bfloat162int_##r(a)) X(__bfloat162uint_##r(a)) X(__bfloat162ll_##r(a)) X(__bfloat162ull_##r(a)) \
  X(__short2bfloat16_##r(n)) X(__ushort2bfloat16_##r(n)) X(__int2bfloat16_##r(n)) \
  X(__uint2bfloat16_##r(n)) X(__ll2bfloat16_##r(n)) X(__ull2bfloat16_##r(n))
#define OWN_CASES(X) \
  X(__float2bfloat16(f)) X(__double2bfloat16(d)) X(__bfloat162char_rz(a)) X(__bfloat162uchar_rz(a)) \
  X(__floats2bfloat162_rn(f, g)) X(__float2bfloat162_rn(f)) X(__bfloat1622float2(p).y) \
  X(make_bfloat162(a, b)) X(__lows2bfloat162(p, q)) X(__highs2bfloat162(p, q)) X(__nv_bfloat162_raw(p).y)

#include "Inputs/half_cases.h"

int main() {
  run_cases();
  volatile float third = 1.0f / 3;
  printf("host %g %g %g\n", float(__float2bfloat16(third)), float(__float2bfloat16_rd(third)),
         float(CUDART_MAX_NORMAL_BF16));
}
