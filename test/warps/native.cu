// With warp=native a warp is the whole wave, and HIP's groups get the collectives that they lack.
// RUN: %wavesim -o %t -- %retarget -fplugin-arg-hiplift-warp=native %s
// RUN: env WAVESIM_ARCH=gfx942 %t | FileCheck %s -D#SIZE=64 -D#SUM=2016 -DVOTES=5555555555555555
// RUN: env WAVESIM_ARCH=gfx1100 %t | FileCheck %s -D#SIZE=32 -D#SUM=496 -DVOTES=55555555
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/warp/warp_reduce.cuh>
#include <stdio.h>

namespace cg = cooperative_groups;

__global__ void describe() {
  __shared__ cub::WarpReduce<int>::TempStorage storage[2];
  const int self = threadIdx.x;
  const unsigned long long votes = __ballot_sync(__activemask(), self % 2 == 0);
  const int by_cub = cub::WarpReduce<int>(storage[self / warpSize]).Sum(self);
  const int by_group = cg::reduce(cg::coalesced_threads(), self, cg::plus<int>());
  const int in_tile =
      cg::reduce(cg::tiled_partition<4>(cg::this_thread_block()), self, cg::greater<int>());
  // CHECK: sizes [[#SIZE]] [[#SIZE]], votes [[VOTES]], sums [[#SUM]] [[#SUM]], in the tile 3
  if (self == 0)
    printf("sizes %d %d, votes %llx, sums %d %d, in the tile %d\n", int(warpSize),
           int(CUB_PTX_WARP_THREADS), votes, by_cub, by_group, in_tile);
}

int main() { describe<<<1, 64>>>(); }
