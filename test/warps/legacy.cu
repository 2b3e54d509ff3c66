// The forms without a mask, which nvcc no longer compiles, agree with the recorded ones that have it.
// RUN: %wavesim --arch gfx942 -o %t -- %retarget %s
// RUN: env WAVESIM_ARCH=gfx942 %t | FileCheck %s
#include "recorded.h"
#include <cub/util_ptx.cuh>

constexpr unsigned ALL = 0xffffffff;

__global__ void compare(unsigned *agreeing) {
  const unsigned self = threadIdx.x, lane = self % 32, below = (1U << lane) - 1;
  const int vote = self < 32 || self == 70;
  const bool agreements[] = {
      __shfl(self, 37) == __shfl_sync(ALL, self, 37),
      __shfl_up(self, 2) == __shfl_up_sync(ALL, self, 2),
      __shfl_down(self, 3, 16) == __shfl_down_sync(ALL, self, 3, 16),
      __shfl_xor(self, 33) == __shfl_xor_sync(ALL, self, 33),
      __ballot(vote) == __ballot_sync(ALL, vote),
      __any(vote) == __any_sync(ALL, vote) && __all(vote) == __all_sync(ALL, vote),
      __lanemask_lt() == below && __lanemask_ge() == ~below && __lanemask_eq() == below + 1,
      __lanemask_le() == 2 * below + 1 && __lanemask_gt() == ~(2 * below + 1),
      // CUB has these up to version 2.
      cub::LaneId() == lane && cub::WarpId() == self / 32,
      cub::LaneMaskLt() == below && cub::LaneMaskGe() == ~below,
      cub::LaneMaskLe() == 2 * below + 1 && cub::LaneMaskGt() == ~(2 * below + 1),
      unsigned(cub::WARP_BALLOT(vote, ALL)) == __ballot_sync(ALL, vote),
      cub::WARP_ANY(vote, ALL) == __any(vote) && cub::WARP_ALL(vote, ALL) == __all(vote),
      cub::SHFL_IDX_SYNC(self, 3, 0x181f, ALL) == __shfl_sync(ALL, self, 3, 8),
      cub::SHFL_UP_SYNC(self, 3, 0x1800, ALL) == __shfl_up_sync(ALL, self, 3, 8),
  };
  for (unsigned i = 0; i < sizeof agreements; i++)
    atomicAdd(&agreeing[i], agreements[i]);
}

int main() {
  unsigned *agreeing = allocate<unsigned>(15);
  compare<<<1, 128>>>(agreeing);
  finish();
  // CHECK-COUNT-15: 128 threads agree
  for (int i = 0; i < 15; i++)
    printf("%d: %u threads agree\n", i, agreeing[i]);
}
