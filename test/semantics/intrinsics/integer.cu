// The integer intrinsics, byte and halfword SIMD, dot products and three-way extremes.
// RUN: %recorded %s
#define OPERANDS \
  const unsigned a = in.integer[0] ^ in.integer[0] >> 63 << 31, b = in.integer[1] >> 32, c = in.integer[2]; \
  const int i = a, j = b, k = c; \
  const uint64_t p = in.integer[0], q = in.integer[1]; \
  bool high = false, low = false;

#define LANES(X, n) \
  X(__vabs##n(a)) X(__vabsss##n(a)) X(__vneg##n(a)) X(__vnegss##n(a)) \
  X(__vabs##n(b)) X(__vabsss##n(b)) X(__vnegss##n(b)) \
  X(__vadd##n(a, b)) X(__vaddss##n(a, b)) X(__vaddus##n(a, b)) X(__vhaddu##n(a, b)) \
  X(__vsub##n(a, b)) X(__vsubss##n(a, b)) X(__vsubus##n(a, b)) \
  X(__vcmpeq##n(a, b)) X(__vcmpne##n(a, b)) X(__vseteq##n(a, b)) X(__vsetne##n(a, b)) \
  SIGNED_LANES(X, s##n) SIGNED_LANES(X, u##n)
#define SIGNED_LANES(X, t) \
  X(__vabsdiff##t(a, b)) X(__vavg##t(a, b)) X(__vmax##t(a, b)) X(__vmin##t(a, b)) X(__vsad##t(a, b)) \
  X(__vcmpge##t(a, b)) X(__vcmpgt##t(a, b)) X(__vcmple##t(a, b)) X(__vcmplt##t(a, b)) \
  X(__vsetge##t(a, b)) X(__vsetgt##t(a, b)) X(__vsetle##t(a, b)) X(__vsetlt##t(a, b))
#define EXTREMES(X, m) \
  X(__vi##m##3_s32(i, j, k)) X(__vi##m##3_u32(a, b, c)) X(__vi##m##3_s16x2(a, b, c)) X(__vi##m##3_u16x2(a, b, c)) \
  X(__vi##m##3_s32_relu(i, j, k)) X(__vi##m##3_s16x2_relu(a, b, c)) X(__vi##m##_s32_relu(i, j)) X(__vi##m##_s16x2_relu(a, b)) \
  X(__viadd##m##_s32(i / 2, j / 2, k)) X(__viadd##m##_u32(a, b, c)) X(__viadd##m##_s16x2(a, b, c)) X(__viadd##m##_u16x2(a, b, c)) \
  X(__viadd##m##_s32_relu(i / 2, j / 2, k)) X(__viadd##m##_s16x2_relu(a, b, c)) \
  X(__vib##m##_s32(i, j, &low)) X(low) X(__vib##m##_u32(a, b, &low)) X(low) \
  X(__vib##m##_s16x2(a, b, &high, &low)) X(high * 2 + low) X(__vib##m##_u16x2(a, b, &high, &low)) X(high * 2 + low)
#define DOTS(X, f, Signed, Unsigned) \
  X(f(i, j, k)) X(f(a, b, c)) X(f(from_bits<Signed>(a), from_bits<char4>(b), k)) \
  X(f(from_bits<Unsigned>(a), from_bits<uchar4>(b), c))

// Adding 0LL shows whether a 32-bit result is signed.
#define CASES(X) \
  X(__brev(a)) X(__brevll(p)) X(__clz(i)) X(__clzll(p)) X(__ffs(a)) X(__ffs(p)) X(__ffsll(p)) \
  X(__popc(a) - __popc(b) + 0LL) X(__popcll(p) - __popcll(q) + 0LL) X(__byte_perm(a, b, c)) \
  X(__fns(a, b % 32, k % 9) + 0LL) \
  X(__funnelshift_l(a, c, b)) X(__funnelshift_lc(a, c, b)) X(__funnelshift_lc(a, c, b % 40)) \
  X(__funnelshift_r(a, c, b)) X(__funnelshift_rc(a, c, b)) X(__funnelshift_rc(a, c, b % 40)) \
  X(__hadd(i, j)) X(__rhadd(i, j)) X(__uhadd(a, b)) X(__urhadd(a, b)) \
  X(__mul24(i, j) + 0LL) X(__umul24(a, b) + 0LL) X(__mulhi(i, j)) X(__umulhi(a, b)) \
  X(__mul64hi(p, q)) X(__umul64hi(p, q)) X(__sad(i, j, c)) X(__usad(a, b, c)) \
  X(__nv_bswap16(a)) X(__nv_bswap32(a)) X(__nv_bswap64(p)) \
  LANES(X, 2) LANES(X, 4) EXTREMES(X, min) EXTREMES(X, max) \
  DOTS(X, __dp4a, char4, uchar4) DOTS(X, __dp2a_lo, short2, ushort2) DOTS(X, __dp2a_hi, short2, ushort2)

#include "Inputs/cases.h"

int main() { run_cases(); }
