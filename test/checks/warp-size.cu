// RUN: %retarget -fplugin-arg-hiplift-warp=native --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-warp-size %s
// RUN: %observe -fplugin-arg-hiplift-warp=native --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-warp-size %s
// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --check-prefix=WIDE --implicit-check-not=hiplift- %s
// WIDE: this warp size is 64, {{.*}} [hiplift-warp-size]
#define WARP_SIZE 32
#define WARPS_PER_BLOCK 32
#ifdef __HIP__
#define PORTABLE_WARP_SIZE 64
#else
#define PORTABLE_WARP_SIZE 32
#endif

// CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-size]
constexpr int kWarpSize = 32;

__device__ int hits(int x) {
  const int thread = threadIdx.x;
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-size]
  const int lane = thread & 31;
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-size]
  x += thread / 32;
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-size]
  x += WARP_SIZE;
  x += WARP_SIZE;
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-warp-size]
  for (int offset = 16; offset; offset /= 2)
    x += __shfl_down_sync(__activemask(), x, offset);
  return x + lane;
}

__device__ int groups_of_32(int x) {
  for (int offset = 16; offset; offset /= 2)
    x += __shfl_down_sync(__activemask(), x, offset, 32);
  return x + threadIdx.x % 32;
}

__device__ int near_misses(const unsigned *bits, int i) {
  const int bit = bits[i / 32] >> (i % 32) & 1;
  return __any_sync(__activemask(), bit) + threadIdx.x % warpSize + WARPS_PER_BLOCK +
         threadIdx.x / PORTABLE_WARP_SIZE;
}
