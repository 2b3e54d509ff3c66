// The counter grows by one for every thread of the grid.
#include <cuda/atomic>
__global__ void count_threads(int *counter) {
  cuda::atomic_ref<int, cuda::thread_scope_device> ref(*counter);
  ref.fetch_add(1, cuda::memory_order_relaxed);
}

// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -O2 -S %s -o - | FileCheck %s
// CHECK: global_atomic_add
