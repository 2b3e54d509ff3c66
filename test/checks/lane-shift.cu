// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-lane-shift %s
// RUN: %observe --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-lane-shift %s
__global__ void hits(unsigned *out) {
  const int lane = threadIdx.x % 32;
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-lane-shift]
  out[0] = 0xffffffffu >> (32 - lane);
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-lane-shift]
  out[1] = (1u << ((threadIdx.x & 31) + 1)) - 1;
}

__global__ void misses(unsigned *out) {
  const int lane = threadIdx.x % 32, quarter = threadIdx.x % 8;
  out[0] = lane ? 0xffffffffu >> (32 - lane) : 0;
  out[1] = (1ull << (lane + 1)) - 1;
  out[2] = (1u << (quarter + 1)) - 1;
  out[3] = out[3] << lane | out[3] >> (32 - lane);
  out[4] = 0xffffffffu >> (31 - lane);
}
