// libcu++'s atomics and function objects. The expected values follow from their definitions.
// RUN: %cuda --cuda-gpu-arch=sm_80 --cuda-host-only -std=c++17 -fsyntax-only -w %s
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -O2 -S %s -o - | FileCheck --check-prefix=CODE %s
// RUN: %wavesim --arch gfx942 -o %t -- %retarget %s
// RUN: env WAVESIM_ARCH=gfx942 %t | FileCheck --match-full-lines %s
#include <cuda/atomic>
#include <cuda/functional>
#include <cuda/std/utility>
#include <new>
#include <stdio.h>

struct Totals {
  cuda::atomic<int, cuda::thread_scope_device> count{5};
  cuda::std::atomic<unsigned long long> bits{0};
  cuda::atomic<short *> cursor{nullptr};
  float sum = 0;
  int lowest = 0, winners = 0, owner = -1, in_block = 0;
  short cells[128];
};

// CODE: ds_add_u32
__global__ void gather(Totals *totals) {
  using cuda::atomic_ref;
  __shared__ cuda::atomic<int, cuda::thread_scope_block> local;
  const int id = threadIdx.x;
  if (id == 0)
    local = 0;
  __syncthreads();
  local.fetch_add(2, cuda::memory_order_relaxed);
  totals->count++;
  totals->bits |= 1ULL << id % 40;
  totals->cursor.fetch_add(1);
  atomic_ref<float>(totals->sum).fetch_add(0.5f, cuda::std::memory_order_acq_rel);
  atomic_ref<int, cuda::thread_scope_device>(totals->lowest).fetch_min(-id);
  int nobody = -1;
  if (atomic_ref<int>(totals->owner).compare_exchange_strong(nobody, id, cuda::memory_order_release))
    ++atomic_ref<int>(totals->winners);
  cuda::atomic_thread_fence(cuda::memory_order_seq_cst, cuda::thread_scope_device);
  __syncthreads();
  int first = local, second = 0;
  cuda::std::swap(first, second);
  totals->in_block = cuda::maximum<>{}(first, cuda::minimum<int>()(second, 1000));
}

int main() {
  Totals *totals;
  cudaMallocManaged(&totals, sizeof *totals);
  new (totals) Totals;
  totals->cursor = totals->cells;
  gather<<<1, 100>>>(totals);
  cudaDeviceSynchronize();
  // CHECK: 105 ffffffffff 100 50 -99 1 200
  printf("%d %llx %d %g %d %d %d\n", totals->count.load(), totals->bits.load(),
         int(totals->cursor.load() - totals->cells), totals->sum, totals->lowest, totals->winners,
         totals->in_block);
  // CHECK: 105 4
  printf("%d ", totals->count.exchange(7));
  printf("%d\n", cuda::proclaim_return_type<int>([&] { return totals->count -= 3; })());
}
