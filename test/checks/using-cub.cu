// RUN: split-file %s %t
// DEFINE: %{compile} = %retarget --cuda-device-only -fsyntax-only -Wno-deprecated %t/main.cu
// RUN: not %{compile} --offload-arch=gfx942 2>&1 | FileCheck --implicit-check-not=[hiplift- %s
// RUN: %{compile} --offload-arch=gfx1100
// RUN: %{compile} --offload-arch=gfx942 -fplugin-arg-hiplift-warp=native

//--- common.cuh
#include <cub/block/block_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_reduce.cuh>
using namespace cub;
__device__ inline unsigned in_the_same_file() { return LaneId(); }

//--- main.cu
#include "common.cuh"

__device__ void hits(WarpReduce<int>::TempStorage &storage, int (&items)[2]) {
  // CHECK: 'WarpReduce' spans 64 lanes on gfx942; write 'cub::WarpReduce' {{.*}} [hiplift-using-cub]
  items[0] = WarpReduce<int>(storage).Sum(1);
  // CHECK: 'LaneId' spans {{.*}} [hiplift-using-cub]
  items[1] = LaneId();
  // CHECK: 'BlockExchange' spans {{.*}} [hiplift-using-cub]
  BlockExchange<int, 64, 2>().BlockedToWarpStriped(items, items);
}

__device__ void near_misses(WarpReduce<int, 32>::TempStorage &storage, int (&items)[2]) {
  items[0] = WarpReduce<int, 32>(storage).Sum(cub::LaneId());
  BlockExchange<int, 64, 2>().BlockedToStriped(items, items);
  cub::BlockExchange<int, 64, 2>().BlockedToWarpStriped(items, items);
  cub::WarpLoad<int, 2>().Load(items, items);
}
