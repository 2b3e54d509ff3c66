// The parts of CUB whose results depend on the size of a warp.
// RUN: %recorded %s
#include "warp_test.h"
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <cub/warp/warp_exchange.cuh>
#include <cub/warp/warp_load.cuh>
#include <cub/warp/warp_merge_sort.cuh>
#include <cub/warp/warp_reduce.cuh>
#include <cub/warp/warp_scan.cuh>
#include <cub/warp/warp_store.cuh>

enum { THREADS = 96, ITEMS = 3 };

// Composes maps x -> a x + b, which shows the order of the operands.
struct Compose {
  __device__ unsigned operator()(unsigned f, unsigned g) const {
    return ((f >> 16 | 1) * (g >> 16 | 1)) << 16 | (((f & 0xffff) * (g >> 16 | 1) + g) & 0xffff);
  }
};

template <class Reduce, class Scan, int Width> __global__ void collectives(Results *results) {
  __shared__ typename Reduce::TempStorage reducing[THREADS];
  __shared__ typename Scan::TempStorage scanning[THREADS];
  const unsigned rank = threadIdx.x % 32, first = threadIdx.x - rank % Width;
  if (32 % Width && rank >= Width)
    return;
  const bool is_first = threadIdx.x == first, flag = own<unsigned>(1) % 4 == 0;
  // Sums are of small whole numbers where CUB's order is not that of its shuffles.
  const float real = 32 % Width ? own<char>() : own<float>();
  float sum = Reduce(reducing[first]).Sum(real);
  CHECK("sum", is_first ? sum : 0);
  __syncwarp();
  sum = Reduce(reducing[first]).Sum(real, Width - 3);
  CHECK("partial sum", is_first ? sum : 0);
  __syncwarp();
  sum = Reduce(reducing[first]).Reduce(real, [](float a, float b) { return a < b ? b : a; });
  CHECK("maximum", is_first ? sum : 0);
  __syncwarp();
  sum = Reduce(reducing[first]).HeadSegmentedSum(real, flag);
  CHECK("head segments", is_first || flag ? sum : 0);
  __syncwarp();
  sum = Reduce(reducing[first]).TailSegmentedSum(real, flag);
  CHECK("tail segments", is_first ? sum : 0);

  const unsigned value = own<unsigned>() | 1 << 16, start = 0x30005;
  unsigned inclusive, exclusive, total;
  Scan(scanning[first]).InclusiveSum(value, inclusive, total);
  __syncwarp();
  Scan(scanning[first]).ExclusiveSum(value, exclusive);
  CHECK("sums", make_uint2(inclusive ^ total, exclusive));
  __syncwarp();
  Scan(scanning[first]).InclusiveScan(value, inclusive, Compose());
  __syncwarp();
  Scan(scanning[first]).ExclusiveScan(value, exclusive, start, Compose(), total);
  CHECK("scans", make_uint2(inclusive ^ total, exclusive));
  __syncwarp();
  Scan(scanning[first]).Scan(value, inclusive, exclusive, start, Compose());
  CHECK("both scans", make_uint2(inclusive, exclusive));
  __syncwarp();
  CHECK("broadcast", Scan(scanning[first]).Broadcast(value, 5));
}

__global__ void functions(Results *results) {
  const unsigned mask = cub::WarpMask<8>(threadIdx.x % 32 / 8);
  CHECK("WarpMask", mask);
  CHECK("ShuffleUp", cub::ShuffleUp<8>(own<double>(), 2, 1, mask));
  CHECK("ShuffleDown", cub::ShuffleDown<32>(own<short>(), 5, 20, ~0U));
  CHECK("ShuffleIndex", cub::ShuffleIndex<32>(own<float>(), 37, ~0U));
  CHECK("SHFL_DOWN_SYNC", cub::SHFL_DOWN_SYNC(own<unsigned>(), 3, 0x100c, ~0U));
  CHECK("macros", CUB_PTX_WARP_THREADS * 100 + CUB_PTX_LOG_WARP_THREADS + CUB_WARP_THREADS(0));
}

__device__ uint64_t hash_items(const int (&items)[ITEMS]) {
  return random_bits(random_bits(items[0]) ^ items[1]) ^ items[2];
}

__global__ void arrangements(Results *results) {
  using namespace cub;
  using Load = WarpLoad<int, ITEMS, WARP_LOAD_TRANSPOSE>;
  using Store = WarpStore<int, ITEMS, WARP_STORE_STRIPED>;
  using Exchange = WarpExchange<int, ITEMS>;
  using Sort = WarpMergeSort<int, ITEMS>;
  __shared__ Load::TempStorage loading[3];
  __shared__ Store::TempStorage storing[3];
  __shared__ Exchange::TempStorage exchanging[3];
  __shared__ Sort::TempStorage sorting[3];
  __shared__ int cells[THREADS * ITEMS];
  const int warp = threadIdx.x / 32;
  int items[ITEMS] = {own<int>(0), own<int>(1), own<int>(2)}, moved[ITEMS];

  Store(storing[warp]).Store(cells + warp * 32 * ITEMS, items);
  __syncthreads();
  Load(loading[warp]).Load(cells + warp * 32 * ITEMS, items);
  CHECK("WarpStore and WarpLoad", hash_items(items));
  Exchange(exchanging[warp]).BlockedToStriped(items, moved);
  CHECK("WarpExchange", hash_items(moved));
  Sort(sorting[warp]).Sort(items, [](int a, int b) { return a < b; });
  CHECK("WarpMergeSort", hash_items(items));

  LoadDirectWarpStriped(threadIdx.x, cells, moved, 250, -1);
  CHECK("LoadDirectWarpStriped", hash_items(moved));
  __syncthreads();
  StoreDirectWarpStriped(threadIdx.x, cells, items, 200);
  __syncthreads();
  BlockLoad<int, THREADS, ITEMS, BLOCK_LOAD_WARP_TRANSPOSE>().Load(cells, items);
  CHECK("StoreDirectWarpStriped and BlockLoad", hash_items(items));
  BlockExchange<int, THREADS, ITEMS>().BlockedToWarpStriped(items, moved);
  CHECK("BlockedToWarpStriped", hash_items(moved));
  __syncthreads();
  BlockExchange<int, THREADS, ITEMS>().WarpStripedToBlocked(items, items);
  CHECK("WarpStripedToBlocked", hash_items(items));
  BlockStore<int, THREADS, ITEMS, BLOCK_STORE_WARP_TRANSPOSE>().Store(cells, items);
  __syncthreads();
  CHECK("BlockStore", cells[threadIdx.x * 2]);
  unsigned sum = BlockReduce<unsigned, THREADS>().Sum(own<unsigned>());
  CHECK("BlockReduce", threadIdx.x ? 0 : sum);
  BlockScan<unsigned, THREADS, BLOCK_SCAN_WARP_SCANS>().ExclusiveSum(own<unsigned>(), sum);
  CHECK("BlockScan", sum);
}

int main() {
  run("default width", collectives<cub::WarpReduce<float>, cub::WarpScan<unsigned>, 32>, THREADS);
  run("width 8", collectives<cub::WarpReduce<float, 8>, cub::WarpScan<unsigned, 8>, 8>, THREADS);
  run("width 20", collectives<cub::WarpReduce<float, 20>, cub::WarpScan<unsigned, 20>, 20>,
      THREADS);
  run("functions", functions, THREADS);
  run("arrangements", arrangements, THREADS);
}
