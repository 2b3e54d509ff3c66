// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-spin-wait %s
// RUN: %observe --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-spin-wait %s
__device__ int mutex;
__device__ volatile int arrived;

__device__ void wait_for(volatile int *flag, int value) {
  while (*flag != value) {
  }
}

__global__ void handshake(int *out) {
  __shared__ volatile int ready;
  if (threadIdx.x / warpSize == 0) {
    // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-spin-wait]
    while (!ready)
      ;
    out[0] = 1;
  } else {
    // CHECK: .cu:[[@LINE+1]]:{{.*}} note: it is set here
    ready = 1;
  }
}

__global__ void turns(int *out) {
  __shared__ int turn;
  const int warp = threadIdx.x >> 5;
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-spin-wait]
  wait_for(&turn, warp);
  out[warp] = 1;
  atomicAdd(&turn, 1);
}

__global__ void in_global_memory(int *flag) {
  if (threadIdx.x == 0) {
    int seen;
    // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-spin-wait]
    do {
      seen = atomicAdd(flag, 0);
    } while (seen == 0);
  }
  if (threadIdx.x == 32)
    atomicExch(flag, 1);
}

__global__ void lock_for_each_warp(int *sum) {
  if (threadIdx.x % 32 == 0) {
    // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-spin-wait]
    while (atomicCAS(&mutex, 0, 1) != 0)
      ;
    ++*sum;
    atomicExch(&mutex, 0);
  }
}

__global__ void lock_for_each_thread(int *sum) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-spin-wait]
  for (;;)
    if (!atomicExch(&mutex, 1))
      break;
  *sum += threadIdx.x;
  atomicExch(&mutex, 0);
}

// Near misses.

__global__ void lock_for_each_block(int *sum) {
  const bool leads = threadIdx.x == 0 && threadIdx.y == 0;
  if (!leads)
    return;
  while (atomicCAS(&mutex, 0, 1) != 0)
    ;
  ++*sum;
  atomicExch(&mutex, 0);
}

__global__ void released_inside(int *sum) {
  for (bool done = false; !done;)
    if (atomicCAS(&mutex, 0, 1) == 0) {
      *sum += threadIdx.x;
      atomicExch(&mutex, 0);
      done = true;
    }
}

__global__ void update(int *p) {
  int old = p[threadIdx.x], expected;
  do {
    expected = old;
    old = atomicCAS(p, expected, expected * 3);
  } while (old != expected);
}

__global__ void insert(int *table, int key) {
  int slot = threadIdx.x;
  while (atomicCAS(&table[slot], 0, key) != 0)
    slot = (slot + 1) % 1024;
}

__global__ void other_blocks(volatile int *flags) {
  if (threadIdx.x == 0) {
    arrived = arrived + 1;
    while (arrived < gridDim.x)
      ;
  }
  if (threadIdx.x == 0)
    arrived = 0;
  if (threadIdx.x < 32)
    wait_for(&flags[blockIdx.x - 1], 1);
  if (threadIdx.x == 0)
    flags[blockIdx.x] = 1;
}

__global__ void other_wave(int *out) {
  __shared__ volatile int ready;
  if (threadIdx.x < 64)
    wait_for(&ready, 1);
  else
    ready = 1;
}

#include <cuda/atomic>
__global__ void scoped(int *flag) {
  cuda::atomic_ref<int, cuda::thread_scope_block> ready(*flag);
  if (threadIdx.x < 32) {
    // CHECK: .cu:[[@LINE+1]]:{{.*}} [hiplift-spin-wait]
    while (!ready.load(cuda::memory_order_acquire))
      ;
  } else {
    ready.store(1, cuda::memory_order_release);
  }
}
