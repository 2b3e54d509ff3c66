// Carry chains within a statement, and across statements, macros and functions.
// RUN: %recorded %s
#include "cases.h"

#define SUBTRACT_FIRST(c, a, b) asm volatile("sub.cc.u64 %0, %1, %2;" : "=l"(c) : "l"(a), "l"(b))
#define SUBTRACT_NEXT(c, a, b) asm volatile("subc.cc.u64 %0, %1, %2;" : "=l"(c) : "l"(a), "l"(b))

__device__ __forceinline__ uint32_t add_first(uint32_t a, uint32_t b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ __forceinline__ uint32_t add_next(uint32_t a, uint32_t b) {
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

__device__ void run_cases(inputs i, results *out) {
  R("add.cc addc.u32", asm("{ .reg .u32 t; add.cc.u32 t, %1, %2; addc.cc.u32 t, t, %1; addc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("add.cc subc.u32", asm("{ .reg .u32 t; add.cc.u32 t, %1, %2; subc.cc.u32 t, t, %1; subc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("add.cc madc.lo.u32", asm("{ .reg .u32 t; add.cc.u32 t, %1, %2; madc.lo.cc.u32 t, t, %1, %3; madc.lo.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("add.cc madc.hi.u32", asm("{ .reg .u32 t; add.cc.u32 t, %1, %2; madc.hi.cc.u32 t, t, %1, %3; madc.hi.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("sub.cc addc.u32", asm("{ .reg .u32 t; sub.cc.u32 t, %1, %2; addc.cc.u32 t, t, %1; addc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("sub.cc subc.u32", asm("{ .reg .u32 t; sub.cc.u32 t, %1, %2; subc.cc.u32 t, t, %1; subc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("sub.cc madc.lo.u32", asm("{ .reg .u32 t; sub.cc.u32 t, %1, %2; madc.lo.cc.u32 t, t, %1, %3; madc.lo.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("sub.cc madc.hi.u32", asm("{ .reg .u32 t; sub.cc.u32 t, %1, %2; madc.hi.cc.u32 t, t, %1, %3; madc.hi.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.lo.cc addc.u32", asm("{ .reg .u32 t; mad.lo.cc.u32 t, %1, %2, %3; addc.cc.u32 t, t, %1; addc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.lo.cc subc.u32", asm("{ .reg .u32 t; mad.lo.cc.u32 t, %1, %2, %3; subc.cc.u32 t, t, %1; subc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.lo.cc madc.lo.u32", asm("{ .reg .u32 t; mad.lo.cc.u32 t, %1, %2, %3; madc.lo.cc.u32 t, t, %1, %3; madc.lo.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.lo.cc madc.hi.u32", asm("{ .reg .u32 t; mad.lo.cc.u32 t, %1, %2, %3; madc.hi.cc.u32 t, t, %1, %3; madc.hi.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.hi.cc addc.u32", asm("{ .reg .u32 t; mad.hi.cc.u32 t, %1, %2, %3; addc.cc.u32 t, t, %1; addc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.hi.cc subc.u32", asm("{ .reg .u32 t; mad.hi.cc.u32 t, %1, %2, %3; subc.cc.u32 t, t, %1; subc.u32 %0, t, %2; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.hi.cc madc.lo.u32", asm("{ .reg .u32 t; mad.hi.cc.u32 t, %1, %2, %3; madc.lo.cc.u32 t, t, %1, %3; madc.lo.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  R("mad.hi.cc madc.hi.u32", asm("{ .reg .u32 t; mad.hi.cc.u32 t, %1, %2, %3; madc.hi.cc.u32 t, t, %1, %3; madc.hi.u32 %0, t, %2, %3; }" : "=r"(x) : "r"(i.r[0]), "r"(i.r[1]), "r"(i.r[2])));
  L("add.cc addc.u64", asm("{ .reg .u64 t; add.cc.u64 t, %1, %2; addc.cc.u64 t, t, %1; addc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("add.cc subc.u64", asm("{ .reg .u64 t; add.cc.u64 t, %1, %2; subc.cc.u64 t, t, %1; subc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("add.cc madc.lo.u64", asm("{ .reg .u64 t; add.cc.u64 t, %1, %2; madc.lo.cc.u64 t, t, %1, %3; madc.lo.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("add.cc madc.hi.u64", asm("{ .reg .u64 t; add.cc.u64 t, %1, %2; madc.hi.cc.u64 t, t, %1, %3; madc.hi.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("sub.cc addc.u64", asm("{ .reg .u64 t; sub.cc.u64 t, %1, %2; addc.cc.u64 t, t, %1; addc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("sub.cc subc.u64", asm("{ .reg .u64 t; sub.cc.u64 t, %1, %2; subc.cc.u64 t, t, %1; subc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("sub.cc madc.lo.u64", asm("{ .reg .u64 t; sub.cc.u64 t, %1, %2; madc.lo.cc.u64 t, t, %1, %3; madc.lo.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("sub.cc madc.hi.u64", asm("{ .reg .u64 t; sub.cc.u64 t, %1, %2; madc.hi.cc.u64 t, t, %1, %3; madc.hi.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.lo.cc addc.u64", asm("{ .reg .u64 t; mad.lo.cc.u64 t, %1, %2, %3; addc.cc.u64 t, t, %1; addc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.lo.cc subc.u64", asm("{ .reg .u64 t; mad.lo.cc.u64 t, %1, %2, %3; subc.cc.u64 t, t, %1; subc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.lo.cc madc.lo.u64", asm("{ .reg .u64 t; mad.lo.cc.u64 t, %1, %2, %3; madc.lo.cc.u64 t, t, %1, %3; madc.lo.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.lo.cc madc.hi.u64", asm("{ .reg .u64 t; mad.lo.cc.u64 t, %1, %2, %3; madc.hi.cc.u64 t, t, %1, %3; madc.hi.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.hi.cc addc.u64", asm("{ .reg .u64 t; mad.hi.cc.u64 t, %1, %2, %3; addc.cc.u64 t, t, %1; addc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.hi.cc subc.u64", asm("{ .reg .u64 t; mad.hi.cc.u64 t, %1, %2, %3; subc.cc.u64 t, t, %1; subc.u64 %0, t, %2; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.hi.cc madc.lo.u64", asm("{ .reg .u64 t; mad.hi.cc.u64 t, %1, %2, %3; madc.lo.cc.u64 t, t, %1, %3; madc.lo.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  L("mad.hi.cc madc.hi.u64", asm("{ .reg .u64 t; mad.hi.cc.u64 t, %1, %2, %3; madc.hi.cc.u64 t, t, %1, %3; madc.hi.u64 %0, t, %2, %3; }" : "=l"(x) : "l"(i.l[0]), "l"(i.l[1]), "l"(i.l[2])));
  uint32_t sum[4] = {i.r[0], i.r[1], i.r[2], ~i.r[0]};
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(sum[0]) : "r"(i.r[1]));
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(sum[1]) : "r"(~i.r[1]));
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(sum[2]) : "r"(i.r[0]));
  asm volatile("addc.u32 %0, %0, 0;" : "+r"(sum[3]));
  L("statements", x = random_bits(random_bits(sum[0] + 3ULL * sum[1]) + sum[2] + 5ULL * sum[3]));

  uint64_t difference[3], borrow;
  SUBTRACT_FIRST(difference[0], i.l[0], i.l[1]);
  SUBTRACT_NEXT(difference[1], i.l[1], i.l[1]);
  SUBTRACT_NEXT(difference[2], i.l[2], i.l[0]);
  SUBTRACT_NEXT(borrow, 0ULL, 0ULL);
  L("macros", x = random_bits(random_bits(difference[0] ^ borrow) + difference[1]) + difference[2]);

  uint32_t limbs[3];
  limbs[0] = add_first(i.r[0], i.r[1]);
#pragma unroll
  for (int limb = 1; limb < 3; limb++)
    limbs[limb] = add_next(i.r[limb], ~i.r[limb - 1]);
  const uint32_t carry = add_next(0, 0);
  L("functions", x = random_bits(random_bits(limbs[0] + 3ULL * limbs[1]) + limbs[2]) + carry);
}
