// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-divergent-barrier %s
// RUN: %observe --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-divergent-barrier %s
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

__shared__ int tile[256];
__device__ int warp_id() { return threadIdx.x >> 5; }
__device__ void exchange() { __syncthreads(); }

__global__ void store_and_return(int *out) {
  const int warp = threadIdx.x / 32;
  if (warp == 1) {
    tile[0] = 7;
    return;
  }
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-divergent-barrier]
  __syncthreads();
  // CHECK: .cu:[[@LINE-6]]:{{.*}} note: threads of one wave part here
  // CHECK: .cu:[[@LINE-6]]:{{.*}} note: this store may run only after the barrier
  out[threadIdx.x] = tile[0];
}

__global__ void through_pointer(int *out) {
  int *padding = tile + 32;
  if (threadIdx.x >= 32) {
    padding[threadIdx.x % 32] = 0;
  } else {
    // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-divergent-barrier]
    cg::this_thread_block().sync();
    out[threadIdx.x] = tile[threadIdx.x + 32];
  }
}

__global__ void by_lane(int *out) {
  const int lane = threadIdx.x % warpSize;
  if (threadIdx.x >= warpSize) {
    tile[lane] = lane;
    return;
  }
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-divergent-barrier]
  __syncthreads();
  out[lane] = tile[lane];
}

__global__ void by_row(int *out) {
  if (threadIdx.y) {
    out[threadIdx.x] = 1;
    return;
  }
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-divergent-barrier]
  __syncthreads();
  tile[threadIdx.x] = out[threadIdx.x];
}

template <int Producer> __global__ void specialised(int *out) {
  if (warp_id() == Producer) {
    tile[threadIdx.x] = 1;
    // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-divergent-barrier]
    exchange();
  } else {
    asm volatile("bar.sync 0;");
    out[threadIdx.x] = tile[0];
  }
}
template __global__ void specialised<0>(int *);
template __global__ void specialised<1>(int *);

__global__ void roles(int *out) {
  switch (threadIdx.y) {
  case 0:
    // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-divergent-barrier]
    __syncthreads();
    break;
  default:
    __syncthreads();
  }
}

// Near misses.

__global__ void bounds_check(int *out, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  tile[threadIdx.x] = out[i];
  __syncthreads();
  out[i] = tile[0];
}

__global__ void own_element(int *out, int *flags, int n) {
  if (threadIdx.x >= n) {
    out[threadIdx.x] = flags[0] = 0;
    return;
  }
  __syncthreads();
  out[threadIdx.x] = out[threadIdx.x] + 1;
}

__global__ void rejoins(int *out) {
  if (threadIdx.x < 32)
    tile[threadIdx.x] = 1;
  else
    tile[threadIdx.x] = 2;
  __syncthreads();
  out[threadIdx.x] = tile[0];
}

__global__ void whole_waves(int *out, int mode) {
  if (threadIdx.x / 32 < 2 || blockIdx.x == mode) {
    tile[0] = 1;
    __syncthreads();
  } else {
    __syncthreads();
    out[0] = tile[0];
  }
  if (__syncthreads_or(threadIdx.x == mode)) {
    tile[0] = 2;
    return;
  }
  __syncthreads();
  out[1] = tile[0];
}

__global__ void tiles_only(int *out) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  if (threadIdx.x < 32)
    warp.sync();
  else
    __syncwarp();
}
