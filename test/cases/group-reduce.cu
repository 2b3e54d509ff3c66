// Each tile of 16 threads writes the largest of its inputs.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
namespace coop = cooperative_groups;
__global__ void tile_peak(const int *in, int *out) {
  auto tile = coop::tiled_partition<16>(coop::this_thread_block());
  int peak = coop::reduce(tile, in[threadIdx.x], coop::greater<int>());
  if (tile.thread_rank() == 0) out[threadIdx.x / 16] = peak;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  int *in = allocate<int>(128);
  for (int i = 0; i < 128; i++)
    in[i] = i * 37 % 101;
  int *out = allocate<int>(8);
  tile_peak<<<1, 128>>>(in, out);
  finish();
  for (int i = 0; i < 8; i++)
    printf("%d\n", out[i]);
}
