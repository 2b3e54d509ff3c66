// Shuffles, votes, matches, reductions and special registers.
// RUN: %recorded %s
#include "cases.h"

__device__ void run_cases(inputs i, results *out) {
  L("shfl.sync.up", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.up.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(0)));
  L("shfl.sync.up by 8", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.up.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(0x1800 | 0)));
  L("shfl.sync.up any clamp", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.up.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "r"(i.r[2])));
  L("shfl.sync.down", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.down.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(31)));
  L("shfl.sync.down by 8", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.down.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(0x1800 | 31)));
  L("shfl.sync.down any clamp", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.down.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "r"(i.r[2])));
  L("shfl.sync.bfly", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.bfly.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(31)));
  L("shfl.sync.bfly by 8", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.bfly.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(0x1800 | 31)));
  L("shfl.sync.bfly any clamp", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.bfly.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "r"(i.r[2])));
  L("shfl.sync.idx", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.idx.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(31)));
  L("shfl.sync.idx by 8", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.idx.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "n"(0x1800 | 31)));
  L("shfl.sync.idx any clamp", asm("{ .reg .pred p; .reg .b32 v, w; shfl.sync.idx.b32 v|p, %1, %2, %3, -1; selp.b32 w, 1, 0, p; mov.b64 %0, {v, w}; }" : "=l"(x) : "r"(i.r[0]), "r"(i.n[1]), "r"(i.r[2])));
  F("shfl float", asm("shfl.sync.bfly.b32 %0, %1, 0x10, 0x1f, 0xffffffff;" : "=f"(x) : "f"(i.f[0])));
  R("vote.sync.all", asm("{ .reg .pred p; setp.lt.u32 p, %1, 70; vote.sync.all.pred p, !p, 0xffffffff; selp.u32 %0, 1, 0, p; }" : "=r"(x) : "r"(threadIdx.x + blockIdx.x * 9)));
  R("vote.sync.any", asm("{ .reg .pred p; setp.lt.u32 p, %1, 70; vote.sync.any.pred p, !p, 0xffffffff; selp.u32 %0, 1, 0, p; }" : "=r"(x) : "r"(threadIdx.x + blockIdx.x * 9)));
  R("vote.sync.uni", asm("{ .reg .pred p; setp.lt.u32 p, %1, 70; vote.sync.uni.pred p, !p, 0xffffffff; selp.u32 %0, 1, 0, p; }" : "=r"(x) : "r"(threadIdx.x + blockIdx.x * 9)));
  R("vote.sync.ballot.b32", asm("{ .reg .pred p; setp.lt.s32 p, %1, 0; vote.sync.ballot.b32 %0, p, 0xffffffff; }" : "=r"(x) : "r"(i.r[0])));
  R("match.any.sync.b32", asm("match.any.sync.b32 %0, %1, %2;" : "=r"(x) : "r"(i.n[0] % 5), "r"(~0U)));
  R("match.any.sync.b64", asm("match.any.sync.b64 %0, %1, %2;" : "=r"(x) : "l"(i.l[0] >> 61 << 40), "r"(~0U)));
  R("match.all.sync.b32", asm("{ .reg .pred p; match.all.sync.b32 %0|p, %1, -1; @!p mov.b32 %0, 7; }" : "=r"(x) : "r"(threadIdx.x / 48)));
  R("redux.sync.add.s32", asm("redux.sync.add.s32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0]), "r"(~0U)));
  R("redux.sync.min.u32", asm("redux.sync.min.u32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0]), "r"(~0U)));
  R("redux.sync.min.s32", asm("redux.sync.min.s32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0]), "r"(~0U)));
  R("redux.sync.max.u32", asm("redux.sync.max.u32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0]), "r"(~0U)));
  R("redux.sync.max.s32", asm("redux.sync.max.s32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0]), "r"(~0U)));
  R("redux.sync.and.b32", asm("redux.sync.and.b32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0] | 0x10001), "r"(~0U)));
  R("redux.sync.or.b32", asm("redux.sync.or.b32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0]), "r"(~0U)));
  R("redux.sync.xor.b32", asm("redux.sync.xor.b32 %0, %1, %2;" : "=r"(x) : "r"(i.r[0]), "r"(~0U)));
  R("%laneid", asm("mov.u32 %0, %%laneid;" : "=r"(x)));
  R("%lanemask_eq", asm("mov.u32 %0, %%lanemask_eq;" : "=r"(x)));
  R("%lanemask_lt", asm("mov.u32 %0, %%lanemask_lt;" : "=r"(x)));
  R("%lanemask_le", asm("mov.u32 %0, %%lanemask_le;" : "=r"(x)));
  R("%lanemask_gt", asm("mov.u32 %0, %%lanemask_gt;" : "=r"(x)));
  R("%lanemask_ge", asm("mov.u32 %0, %%lanemask_ge;" : "=r"(x)));
  R("%tid.x", asm("mov.u32 %0, %%tid.x;" : "=r"(x)));
  R("%tid.y", asm("mov.u32 %0, %%tid.y;" : "=r"(x)));
  R("%tid.z", asm("mov.u32 %0, %%tid.z;" : "=r"(x)));
  R("%ntid.x", asm("mov.u32 %0, %%ntid.x;" : "=r"(x)));
  R("%ntid.y", asm("mov.u32 %0, %%ntid.y;" : "=r"(x)));
  R("%ntid.z", asm("mov.u32 %0, %%ntid.z;" : "=r"(x)));
  R("%ctaid.x", asm("mov.u32 %0, %%ctaid.x;" : "=r"(x)));
  R("%ctaid.y", asm("mov.u32 %0, %%ctaid.y;" : "=r"(x)));
  R("%ctaid.z", asm("mov.u32 %0, %%ctaid.z;" : "=r"(x)));
  R("%nctaid.x", asm("mov.u32 %0, %%nctaid.x;" : "=r"(x)));
  R("%nctaid.y", asm("mov.u32 %0, %%nctaid.y;" : "=r"(x)));
  R("%nctaid.z", asm("mov.u32 %0, %%nctaid.z;" : "=r"(x)));
  R("%nwarpid", asm("mov.u32 %0, %%nwarpid;" : "=r"(x)));
  R("vote.ballot.sync", asm("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.ballot.sync.b32 %0, p, -1; }" : "=r"(x) : "r"(i.n[0] % 2)));
  R("WARP_SZ", asm("mov.u32 %0, WARP_SZ;" : "=r"(x)));
  L("cvt %laneid", asm("cvt.u64.u32 %0, %laneid;" : "=l"(x)));
  R("activemask", __syncwarp(); asm volatile("activemask.b32 %0;" : "=r"(x)));
  R("half a warp", if (threadIdx.x % 32 < 16) asm volatile("redux.sync.add.u32 %0, %1, 0xffff;" : "=r"(x) : "r"(i.r[0])); else x = 0);
  R("bar.red.popc", asm volatile("{ .reg .pred p; setp.lt.s32 p, %1, 0; bar.red.popc.u32 %0, 0, p; }" : "=r"(x) : "r"(i.r[0])));
  R("bar.red.and", asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 300; bar.red.and.pred p, 0, p; selp.u32 %0, 1, 0, p; }" : "=r"(x) : "r"(blockIdx.x * BLOCK_SIZE + threadIdx.x)));
  R("bar.red.or", asm volatile("{ .reg .pred p; setp.lt.u32 p, %1, 300; barrier.cta.red.or.aligned.pred p, 0, !p; selp.u32 %0, 1, 0, p; }" : "=r"(x) : "r"(blockIdx.x * BLOCK_SIZE + threadIdx.x)));

  float total = i.n[0];
#pragma unroll
  for (int step = 1; step < 32; step *= 2)
    asm volatile("{ .reg .f32 t; .reg .pred p; shfl.sync.up.b32 t|p, %0, %1, 0, -1; @p add.f32 %0, %0, t; }" : "+f"(total) : "r"(step));
  F("scan", x = total);
}
