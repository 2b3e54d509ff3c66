// RUN: not %retarget -fplugin-arg-hiplift-warp=native --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-warp-mask %s
// RUN: %observe -fplugin-arg-hiplift-warp=native --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-warp-mask %s
// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 | not grep hiplift-
#define FULL_MASK 0xffffffffU
#ifdef __HIP__
#define EVERY_LANE (~0ULL)
typedef unsigned long long lanes;
#else
#define EVERY_LANE (~0U)
typedef unsigned lanes;
#endif

__device__ int hits(int x, unsigned members) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-mask]
  x += __shfl_down_sync(0xffffffff, x, 1);
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-mask]
  x += __any_sync(FULL_MASK, x);
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-mask]
  __syncwarp(members);
  return x;
}

__device__ int near_misses(int x, lanes members, unsigned long long wide) {
  const auto active = __activemask();
  x += __shfl_sync(active & __ballot_sync(wide, x), x, 0);
  x += __all_sync(EVERY_LANE, x) + __all_sync(members, x);
  __syncwarp();
  return x;
}
