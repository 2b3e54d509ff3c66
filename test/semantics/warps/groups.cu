// Cooperative groups of every kind, and the collectives on each.
// RUN: %recorded %s
#include "warp_test.h"
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>

namespace cg = cooperative_groups;

struct Odd {
  char bytes[3];
};
struct Wide {
  double real;
  int whole;
};

__device__ uint64_t pack(dim3 size) { return (size.x * 1000ULL + size.y) * 1000 + size.z; }

__device__ void describe(Results *results, const cg::thread_group &group) {
  group.sync();
  CHECK("thread_group: rank and size", group.thread_rank() * 1000 + group.size());
}

template <class Group> __device__ void collect(Results *results, const Group &group) {
  cg::sync(group);
  CHECK("rank and size", cg::thread_rank(group) * 1000 + cg::group_size(group));
  CHECK("place in the parent", group.meta_group_rank() * 1000 + group.meta_group_size());
  CHECK("shfl", group.shfl(own<double>(), group.size() * 2 / 3));
  CHECK("any", group.any(own<unsigned>() % group.size() == 0) != 0);
  CHECK("all", group.all(own<unsigned>() % group.size()) != 0);
  CHECK("reduce: float", cg::reduce(group, own<float>(), cg::plus<float>()));
  CHECK("reduce: less", cg::reduce(group, own<int>(), cg::less<int>()));
  CHECK("reduce: lambda", cg::reduce(group, own<long>(), [](long a, long b) { return a ^ b; }));
  CHECK("inclusive scan", cg::inclusive_scan(group, own<float>()));
  CHECK("exclusive scan", cg::exclusive_scan(group, own<unsigned>()));
  CHECK("exclusive scan: greater", cg::exclusive_scan(group, own<int>(), cg::greater<int>()));
  CHECK("invoke_one_broadcast", cg::invoke_one_broadcast(group, [](int n) { return n + 1; }, 6));
  int calls = 0;
  cg::invoke_one(group, [&] { calls++; });
  CHECK("invoke_one", cg::reduce(group, calls, cg::plus<int>()));
}

template <class Group> __device__ void collect_in_warp(Results *results, const Group &group) {
  collect(results, group);
  describe(results, group);
  CHECK("shfl_up", group.shfl_up(from_bits<Odd>(own<int>()), 1));
  const Wide moved = group.shfl_down(Wide{own<double>(), own<int>(1)}, 3);
  CHECK("shfl_down", to_bits(moved.real) + moved.whole);
  CHECK("ballot", group.ballot(own<int>() & 2));
  CHECK("match_any", group.match_any(own<int>() & 3));
  int equal;
  CHECK("match_all", group.match_all(thread_number() == 40, equal));
  CHECK("match_all: flag", equal);
}

template <unsigned Size> __global__ void small_tiles(Results *results) {
  const cg::thread_block_tile<32> warp = cg::tiled_partition<32>(cg::this_thread_block());
  const auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
  static_assert(decltype(tile)::size() == Size, "");
  collect_in_warp(results, tile);
  CHECK("shfl_xor", tile.shfl_xor(own<float>(), Size - 1));
  CHECK("tile in the warp", cg::tiled_partition<4>(warp).meta_group_rank());
  CHECK("warp in the block", warp.meta_group_rank() * 1000 + warp.meta_group_size());
  CHECK("bit_and", cg::reduce(tile, ~(1 << own<unsigned>() % 31), cg::bit_and<int>()));
  CHECK("bit_or", cg::reduce(tile, 1 << own<unsigned>() % 31, cg::bit_or<int>()));
  CHECK("bit_xor", cg::reduce(tile, own<int>(), cg::bit_xor<int>()));
}

// The tiles loop different numbers of times, so a barrier for the whole block would not do.
template <unsigned Size> __global__ void large_tiles(Results *results) {
  __shared__ cg::block_tile_memory<512> memory;
  __shared__ int cells[512];
  const cg::thread_block block = cg::this_thread_block(memory);
  const cg::thread_block_tile<Size> tile = cg::tiled_partition<Size>(block);
  for (unsigned turn = 0; turn <= tile.meta_group_rank() % 3; turn++) {
    cells[block.thread_rank()] = own<int>(turn);
    tile.sync();
    CHECK("after sync", cells[block.thread_rank() ^ (Size - 1)]);
    collect(results, tile);
  }
  CHECK("tile of a tile", cg::tiled_partition<16>(tile).meta_group_rank());
}

enum Partition { WHOLE, LABELED, BY_POINTER, BINARY, TILED };

__device__ cg::coalesced_group partition(Partition kind, const Results *results) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const unsigned label = thread_number() < 32 ? 1 : own<unsigned>(9) % 3;
  switch (kind) {
  case WHOLE:
    return cg::coalesced_threads();
  case LABELED:
    return cg::labeled_partition(warp, label);
  case BY_POINTER:
    return cg::labeled_partition(cg::tiled_partition<16>(warp), &results->labels[label]);
  case BINARY:
    return cg::binary_partition(cg::binary_partition(warp, label), own<int>(8) & 1);
  default:
    return cg::tiled_partition(cg::labeled_partition(warp, label == 1), 4);
  }
}

__managed__ Partition chosen;

__global__ void coalesced(Results *results) {
  collect_in_warp(results, partition(chosen, results));
}

__global__ void in_branch(Results *results) {
  if (own<unsigned>() % 3) {
    const cg::coalesced_group active = cg::coalesced_threads();
    CHECK("rank and size", active.thread_rank() * 1000 + active.size());
  }
}

__global__ void block_and_grid(Results *results) {
  __shared__ int cells[80];
  __shared__ char bytes[80];
  const cg::thread_block block = cg::this_thread_block();
  const cg::grid_group grid = cg::this_grid();
  describe(results, block);
  describe(results, cg::this_thread());
  describe(results, cg::tiled_partition(block, 32));
  describe(results, cg::tiled_partition(cg::tiled_partition(block, 16), 4));
  CHECK("block: indices", pack(block.group_index()) * 7 + pack(block.thread_index()));
  CHECK("block: sizes", pack(block.dim_threads()) * 7 + pack(block.group_dim()));
  CHECK("grid: indices", pack(grid.block_index()) * 7 + pack(grid.thread_index()));
  CHECK("grid: sizes", pack(grid.dim_blocks()) * 7 + pack(grid.dim_threads()));
  CHECK("grid: threads", grid.thread_rank() * 1000 + grid.num_threads());
  CHECK("grid: blocks", (grid.block_rank() * 1000 + grid.num_blocks()) * 2 + grid.is_valid());

  int *global = reinterpret_cast<int *>(results->hashes[MAX_CHECKS - 1]);
  global[grid.thread_rank()] = own<int>();
  cells[block.thread_rank()] = bytes[block.thread_rank()] = 0;
  grid.barrier_wait(grid.barrier_arrive());
  CHECK("after the grid's barrier", global[grid.size() - 1 - grid.thread_rank()]);
  cg::memcpy_async(block, cells, global + 100, 50 * sizeof(int));
  cg::memcpy_async(block, cells + 60, 9, global, 30);
  cg::memcpy_async(block, (void *)(bytes + 1), (const void *)global, 77);
  cg::wait(block);
  CHECK("memcpy_async", cells[79 - block.thread_rank()]);
  CHECK("memcpy_async: bytes", bytes[79 - block.thread_rank()]);
}

using Counter = cuda::atomic_ref<unsigned, cuda::thread_scope_block>;

__global__ void updates(Results *results) {
  __shared__ unsigned totals[4], stored[4];
  const auto tile = cg::tiled_partition<32>(cg::this_thread_block());
  const unsigned index = tile.meta_group_rank();
  const Counter total{totals[index]};
  totals[index] = 1000;
  tile.sync();
  CHECK("inclusive_scan_update", cg::inclusive_scan_update(tile, total, own<unsigned>()));
  CHECK("exclusive_scan_update", cg::exclusive_scan_update(tile, total, own<unsigned>(1)));
  cg::reduce_update_async(tile, total, own<unsigned>(2), cg::bit_xor<unsigned>());
  cg::reduce_store_async(tile, &stored[index], own<unsigned>(3), cg::plus<unsigned>());
  tile.sync();
  CHECK("reduce_update_async", totals[index]);
  CHECK("reduce_store_async", stored[index]);
}

int main() {
  run("tiles of 1", small_tiles<1>, 64);
  run("tiles of 8", small_tiles<8>, dim3(6, 16));
  run("tiles of 32", small_tiles<32>, 96);
  run("tiles of 64", large_tiles<64>, 192);
  run("tiles of 256", large_tiles<256>, dim3(64, 8));
  const char *names[] = {"coalesced", "labeled", "labeled by pointer", "binary",
                         "tiled at run time"};
  for (Partition kind : {WHOLE, LABELED, BY_POINTER, BINARY, TILED}) {
    chosen = kind;
    run(names[kind], coalesced, kind == WHOLE ? 75 : 128);
  }
  run("in a branch", in_branch, 128);
  run("updates", updates, 128);
  run("block and grid", block_and_grid, dim3(10, 4, 2), 3, true);
}
