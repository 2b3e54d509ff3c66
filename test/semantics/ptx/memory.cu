// Loads, stores, address conversions, copies and atomics.
// RUN: %recorded %s
#include "cases.h"

__device__ __align__(16) uint64_t cells[SAMPLE_COUNT][2];
__device__ uint32_t table[] = {2, 3, 5, 7};

__device__ uint64_t mix(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
  return random_bits(random_bits(random_bits(a) + b) + c) + d;
}

__device__ void run_cases(inputs i, results *out) {
  __shared__ __align__(16) uint64_t tile[BLOCK_SIZE][2];
  __shared__ uint32_t counter;
  uint64_t *mine = cells[blockIdx.x * BLOCK_SIZE + threadIdx.x], *next = tile[(threadIdx.x + 1) % BLOCK_SIZE];
  const uint32_t slot = (uint32_t)__cvta_generic_to_shared(tile[threadIdx.x]);
  uint32_t a, b, c, d;
  asm volatile("st.global.v2.u64 [%0], {%1, %2};" ::"l"(mine), "l"(i.l[0]), "l"(i.l[1]) : "memory");
  R("ld.u8", asm volatile("ld.u8 %0, [%1+1];" : "=r"(x) : "l"(mine) : "memory"));
  R("ld.global.s8", asm volatile("ld.global.s8 %0, [%1+3];" : "=r"(x) : "l"(mine) : "memory"));
  L("ld.global.ca.s16", asm volatile("ld.global.ca.s16 %0, [%1+2];" : "=l"(x) : "l"(mine) : "memory"));
  H("ld.global.cg.u16", asm volatile("ld.global.cg.u16 %0, [%1+6];" : "=h"(x) : "l"(mine) : "memory"));
  R("ld.global.cs.b32", asm volatile("ld.global.cs.b32 %0, [%1+4];" : "=r"(x) : "l"(mine) : "memory"));
  L("ld.global.lu.s32", asm volatile("ld.global.lu.s32 %0, [%1+12];" : "=l"(x) : "l"(mine) : "memory"));
  F("ld.global.cv.f32", asm volatile("ld.global.cv.f32 %0, [%1+8];" : "=f"(x) : "l"(mine) : "memory"));
  D("ld.volatile.global.f64", asm volatile("ld.volatile.global.f64 %0, [%1+8];" : "=d"(x) : "l"(mine) : "memory"));
  L("ld.relaxed.gpu.u64", asm volatile("ld.relaxed.gpu.u64 %0, [%1+0];" : "=l"(x) : "l"(mine) : "memory"));
  R("ld.acquire.sys.global.u8", asm volatile("ld.acquire.sys.global.u8 %0, [%1+5];" : "=r"(x) : "l"(mine) : "memory"));
  R("ld.global.L1::no_allocate.L2::128B.u32", asm volatile("ld.global.L1::no_allocate.L2::128B.u32 %0, [%1+4];" : "=r"(x) : "l"(mine) : "memory"));
  R("ld.nc", asm("ld.global.nc.u32 %0, [%1 + %2];" : "=r"(x) : "l"(table + threadIdx.x % 2), "n"(2 * sizeof *table)));
  R("ld below", asm volatile("ld.u32 %0, [%1+-4];" : "=r"(x) : "l"(mine + 1) : "memory"));
  L("ld.v4", asm volatile("ld.global.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "l"(mine) : "memory"); x = mix(a, b, c, d));
  L("ld.volatile.v4", asm volatile("ld.volatile.global.v4.u32 {%3, %2, %1, %0}, [%4];" : "=r"(a), "=r"(b), "=r"(c), "=r"(d) : "l"(mine) : "memory"); x = mix(a, b, c, d));
  L("ld.v2.s16", asm volatile("ld.cg.v2.s16 {%0, %1}, [%2];" : "=r"(a), "=r"(b) : "l"(mine) : "memory"); x = mix(a, b, 0, 0));
  L("cache_hint", asm volatile("{ .reg .b64 policy; createpolicy.fractional.L2::evict_last.b64 policy, 1.0; ld.global.L2::cache_hint.u64 %0, [%1], policy; }" : "=l"(x) : "l"(mine) : "memory"));
  L("st.u8", asm volatile("st.u8 [%0+1], %1;" ::"l"(mine), "r"(i.r[2]) : "memory"); x = *mine);
  L("st.global.wb.b16", asm volatile("st.global.wb.b16 [%0+2], %1;" ::"l"(mine), "h"(i.h[2]) : "memory"); x = *mine);
  L("st.global.cg.u32", asm volatile("st.global.cg.u32 [%0+4], %1;" ::"l"(mine), "r"(i.r[2]) : "memory"); x = *mine);
  L("st.global.cs.f32", asm volatile("st.global.cs.f32 [%0+0], %1;" ::"l"(mine), "f"(i.f[2]) : "memory"); x = *mine);
  L("st.global.wt.u64", asm volatile("st.global.wt.u64 [%0+0], %1;" ::"l"(mine), "l"(i.l[2]) : "memory"); x = *mine);
  L("st.volatile.u16", asm volatile("st.volatile.u16 [%0+6], %1;" ::"l"(mine), "r"(i.r[2]) : "memory"); x = *mine);
  L("st.release.gpu.global.u32", asm volatile("st.release.gpu.global.u32 [%0+0], %1;" ::"l"(mine), "r"(i.r[2]) : "memory"); x = *mine);
  L("st.relaxed.cta.f64", asm volatile("st.relaxed.cta.f64 [%0+0], %1;" ::"l"(mine), "d"(i.d[2]) : "memory"); x = *mine);
  L("st.v4.u16", asm volatile("st.global.v4.u16 [%0], {%1, %2, 7, %1};" ::"l"(mine), "h"(i.h[0]), "h"(i.h[1]) : "memory"); x = *mine);
  L("st.shared", asm volatile("st.shared.v2.b64 [%0], {%1, %2}; bar.sync 0;" ::"r"(slot), "l"(i.l[2]), "l"(i.l[0]) : "memory"); x = next[0] ^ next[1]);
  R("ld.shared", asm volatile("ld.shared.u32 %0, [%1+8];" : "=r"(x) : "r"(slot) : "memory"));
  L("cvta.to.shared", asm volatile("{ .reg .u64 wide; .reg .u32 at; cvta.to.shared.u64 wide, %1; cvt.u32.u64 at, wide; ld.volatile.shared.u64 %0, [at]; }" : "=l"(x) : "l"(next) : "memory"));
  R("cvta.shared", uint64_t *back; asm("cvta.shared.u64 %0, %1;" : "=l"(back) : "l"((uint64_t)slot)); x = back == tile[threadIdx.x]);
  L("cvta.to.global", asm volatile("{ .reg .u64 at; cvta.to.global.u64 at, %1; ld.global.u64 %0, [at]; }" : "=l"(x) : "l"(mine) : "memory"));
  R("isspacep", asm("{ .reg .pred p, q; isspacep.shared p, %1; isspacep.global q, %1; selp.u32 %0, 1, 0, p; @q add.u32 %0, %0, 2; }" : "=r"(x) : "l"(i.n[0] % 2 ? mine : next)));
  asm volatile("prefetch.global.L2 [%0]; membar.gl; fence.acq_rel.cta; nanosleep.u32 20; bar.warp.sync -1; barrier.sync 0;" ::"l"(mine) : "memory");
  L("cp.async", asm volatile("cp.async.cg.shared.global [%0], [%1], 16; cp.async.commit_group; cp.async.wait_group %2;" ::"r"(slot), "l"(mine), "n"(0) : "memory"); x = tile[threadIdx.x][0] - tile[threadIdx.x][1]);
  L("cp.async part", asm volatile("cp.async.ca.shared.global [%0], [%1], 8, %2; cp.async.wait_all;" ::"r"(slot), "l"(mine + 1), "r"(i.n[0] % 9) : "memory"); x = tile[threadIdx.x][0]);
  L("cp.async ignored", asm volatile("{ .reg .pred p; setp.lt.s32 p, %2, 0; cp.async.ca.shared.global [%0], [%1], 4, p; cp.async.wait_all; }" ::"r"(slot), "l"(mine), "r"(i.r[0]) : "memory"); x = tile[threadIdx.x][0]);
  R("atom.add.u32", *mine = i.l[0]; asm volatile("atom.add.u32 %0, [%1], %2;" : "=r"(x) : "l"(mine), "r"(i.r[1]) : "memory"); x = 3 * x + *mine);
  L("atom.global.add.u64", *mine = i.l[0]; asm volatile("atom.global.add.u64 %0, [%1], %2;" : "=l"(x) : "l"(mine), "l"(i.l[1]) : "memory"); x = 3 * x + *mine);
  R("atom.min.s32", *mine = i.l[0]; asm volatile("atom.min.s32 %0, [%1], %2;" : "=r"(x) : "l"(mine), "r"(i.r[1]) : "memory"); x = 3 * x + *mine);
  L("atom.max.u64", *mine = i.l[0]; asm volatile("atom.max.u64 %0, [%1], %2;" : "=l"(x) : "l"(mine), "l"(i.l[1]) : "memory"); x = 3 * x + *mine);
  R("atom.relaxed.sys.inc.u32", *mine = i.l[0]; asm volatile("atom.relaxed.sys.inc.u32 %0, [%1], %2;" : "=r"(x) : "l"(mine), "r"(i.r[1]) : "memory"); x = 3 * x + *mine);
  R("atom.dec.u32", *mine = i.l[0]; asm volatile("atom.dec.u32 %0, [%1], %2;" : "=r"(x) : "l"(mine), "r"(i.r[1]) : "memory"); x = 3 * x + *mine);
  R("atom.acq_rel.gpu.global.and.b32", *mine = i.l[0]; asm volatile("atom.acq_rel.gpu.global.and.b32 %0, [%1], %2;" : "=r"(x) : "l"(mine), "r"(i.r[1]) : "memory"); x = 3 * x + *mine);
  L("atom.or.b64", *mine = i.l[0]; asm volatile("atom.or.b64 %0, [%1], %2;" : "=l"(x) : "l"(mine), "l"(i.l[1]) : "memory"); x = 3 * x + *mine);
  R("atom.cta.xor.b32", *mine = i.l[0]; asm volatile("atom.cta.xor.b32 %0, [%1], %2;" : "=r"(x) : "l"(mine), "r"(i.r[1]) : "memory"); x = 3 * x + *mine);
  L("atom.exch.b64", *mine = i.l[0]; asm volatile("atom.exch.b64 %0, [%1], %2;" : "=l"(x) : "l"(mine), "l"(i.l[1]) : "memory"); x = 3 * x + *mine);
  R("atom.cas.b32", *mine = i.r[0]; asm volatile("atom.cas.b32 %0, [%1], %2, %3;" : "=r"(x) : "l"(mine), "r"(i.r[1]), "r"(i.r[2]) : "memory"); x = 3 * x + *mine);
  H("atom.cas.b16", *mine = i.h[0]; asm volatile("atom.cas.b16 %0, [%1], %2, %3;" : "=h"(x) : "l"(mine), "h"(i.h[1]), "h"(i.h[2]) : "memory"); x = 3 * x + *mine);
  F("red.add.f32", *mine = to_bits((float)i.n[0]); asm volatile("red.global.add.f32 [%0], 0.25;" ::"l"(mine) : "memory"); x = from_bits<float>(*mine));
  D("red.add.f64", *mine = to_bits(i.d[0]); asm volatile("red.add.f64 [%0], %1;" ::"l"(mine), "d"(i.d[1]) : "memory"); x = from_bits<double>(*mine));
  G("red.add.f16", *mine = i.g[0]; asm volatile("red.add.noftz.f16 [%0], %1;" ::"l"(mine), "h"(i.g[1]) : "memory"); x = *mine);
  GG("atom.add.f16x2", *mine = i.gg[0]; asm volatile("atom.add.noftz.f16x2 %0, [%1], %2;" : "=r"(x) : "l"(mine), "r"(i.gg[1]) : "memory"); x = *mine);
  counter = 0;
  __syncthreads();
  R("red.shared", asm volatile("red.shared.add.u32 [%0], %1; bar.sync 0;" ::"r"((uint32_t)__cvta_generic_to_shared(&counter)), "r"(i.r[0]) : "memory"); x = counter);
}
