// RUN: %retarget -fplugin-arg-hiplift-warp=native --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-truncated-ballot %s
// RUN: %observe -fplugin-arg-hiplift-warp=native --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-truncated-ballot %s
// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 | not grep hiplift-
#define ALL __activemask()

template <class T> __device__ T keep(T value) { return value; }

__device__ unsigned hits(int x, unsigned *out) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-truncated-ballot]
  const unsigned votes = __ballot_sync(ALL, x);
  const auto peers = __match_any_sync(ALL, x);
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-truncated-ballot]
  out[0] = peers & ~votes;
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-truncated-ballot]
  out[1] = __popc(peers);
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-truncated-ballot]
  out[2] = 1 + (int)__ballot_sync(ALL, x);
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-truncated-ballot]
  return __activemask();
}

__device__ auto near_misses(int x, unsigned long long *out) {
  auto votes = __ballot_sync(ALL, x);
  votes &= __ballot_sync(votes, x > 1);
  const bool any = votes;
  const int first = votes & 1, count = __popcll(votes);
  *out = keep(votes) + any + first + count;
  return votes;
}
