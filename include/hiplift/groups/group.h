// The groups that a launch defines, and the class that can stand for any group.
#ifndef HIPLIFT_GROUPS_GROUP_H
#define HIPLIFT_GROUPS_GROUP_H
#ifdef __HIP__

#include <hiplift/warp.h>

extern "C++" {
namespace hiplift {

enum class group_kind { lanes, block, grid, multi_grid };

HIPLIFT_LANE_FUNCTION unsigned rank_among(unsigned members) {
  return __builtin_popcount(members & lanes_below());
}

} // namespace hiplift

namespace hiplift_groups {

class thread_group {
public:
  HIPLIFT_LANE_FUNCTION unsigned long long num_threads() const;
  HIPLIFT_LANE_FUNCTION unsigned long long size() const { return num_threads(); }
  HIPLIFT_LANE_FUNCTION unsigned long long thread_rank() const;
  HIPLIFT_LANE_FUNCTION void sync() const;

  // These two are not CUDA's.
  HIPLIFT_LANE_FUNCTION hiplift::group_kind kind() const { return kind_; }
  // The lanes of the caller's warp that belong to the group.
  HIPLIFT_LANE_FUNCTION unsigned members() const { return members_; }

protected:
  HIPLIFT_LANE_FUNCTION explicit thread_group(hiplift::group_kind kind, unsigned members = ~0U)
      : kind_(kind), members_(members) {}

private:
  hiplift::group_kind kind_;
  unsigned members_;
};

class thread_block : public thread_group {
public:
  struct arrival_token {};

  HIPLIFT_LANE_FUNCTION thread_block() : thread_group(hiplift::group_kind::block) {}
  static HIPLIFT_LANE_FUNCTION void sync() { __syncthreads(); }
  static HIPLIFT_LANE_FUNCTION arrival_token barrier_arrive() { return {}; }
  static HIPLIFT_LANE_FUNCTION void barrier_wait(arrival_token &&) { sync(); }
  static HIPLIFT_LANE_FUNCTION unsigned thread_rank() { return hiplift::rank_in_block(); }
  static HIPLIFT_LANE_FUNCTION unsigned num_threads() {
    return blockDim.x * blockDim.y * blockDim.z;
  }
  static HIPLIFT_LANE_FUNCTION unsigned size() { return num_threads(); }
  static HIPLIFT_LANE_FUNCTION dim3 group_index() { return {blockIdx.x, blockIdx.y, blockIdx.z}; }
  static HIPLIFT_LANE_FUNCTION dim3 thread_index() {
    return {threadIdx.x, threadIdx.y, threadIdx.z};
  }
  static HIPLIFT_LANE_FUNCTION dim3 dim_threads() { return {blockDim.x, blockDim.y, blockDim.z}; }
  static HIPLIFT_LANE_FUNCTION dim3 group_dim() { return dim_threads(); }
};

class grid_group : public thread_group {
public:
  using arrival_token = unsigned;

  HIPLIFT_LANE_FUNCTION grid_group() : thread_group(hiplift::group_kind::grid) {}
  static HIPLIFT_LANE_FUNCTION bool is_valid() { return __ockl_grid_is_valid(); }
  static HIPLIFT_LANE_FUNCTION void sync() { __ockl_grid_sync(); }
  static HIPLIFT_LANE_FUNCTION arrival_token barrier_arrive() { return 0; }
  static HIPLIFT_LANE_FUNCTION void barrier_wait(arrival_token &&) { sync(); }
  static HIPLIFT_LANE_FUNCTION dim3 block_index() { return thread_block::group_index(); }
  static HIPLIFT_LANE_FUNCTION dim3 dim_blocks() { return {gridDim.x, gridDim.y, gridDim.z}; }
  static HIPLIFT_LANE_FUNCTION dim3 group_dim() { return dim_blocks(); }
  static HIPLIFT_LANE_FUNCTION dim3 dim_threads() {
    return {gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z};
  }
  static HIPLIFT_LANE_FUNCTION dim3 thread_index() {
    return {blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z};
  }
  static HIPLIFT_LANE_FUNCTION unsigned long long num_blocks() {
    return 1ULL * gridDim.x * gridDim.y * gridDim.z;
  }
  static HIPLIFT_LANE_FUNCTION unsigned long long block_rank() {
    return (1ULL * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static HIPLIFT_LANE_FUNCTION unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static HIPLIFT_LANE_FUNCTION unsigned long long num_threads() {
    return num_blocks() * thread_block::size();
  }
  static HIPLIFT_LANE_FUNCTION unsigned long long size() { return num_threads(); }
};

// CUDA has it up to version 12.
class multi_grid_group : public thread_group {
public:
  HIPLIFT_LANE_FUNCTION multi_grid_group() : thread_group(hiplift::group_kind::multi_grid) {}
  static HIPLIFT_LANE_FUNCTION bool is_valid() { return __ockl_multi_grid_is_valid(); }
  static HIPLIFT_LANE_FUNCTION void sync() { __ockl_multi_grid_sync(); }
  static HIPLIFT_LANE_FUNCTION unsigned grid_rank() { return __ockl_multi_grid_grid_rank(); }
  static HIPLIFT_LANE_FUNCTION unsigned num_grids() { return __ockl_multi_grid_num_grids(); }
  static HIPLIFT_LANE_FUNCTION unsigned long long thread_rank() {
    return __ockl_multi_grid_thread_rank();
  }
  static HIPLIFT_LANE_FUNCTION unsigned long long num_threads() { return __ockl_multi_grid_size(); }
  static HIPLIFT_LANE_FUNCTION unsigned long long size() { return num_threads(); }
};

#define HIPLIFT_DISPATCH(for_lanes, call)                                                          \
  (kind_ == hiplift::group_kind::lanes   ? (for_lanes)                                             \
   : kind_ == hiplift::group_kind::block ? thread_block::call                                      \
   : kind_ == hiplift::group_kind::grid  ? grid_group::call                                        \
                                         : multi_grid_group::call)
HIPLIFT_LANE_FUNCTION unsigned long long thread_group::num_threads() const {
  return HIPLIFT_DISPATCH(__popc(members_), num_threads());
}
HIPLIFT_LANE_FUNCTION unsigned long long thread_group::thread_rank() const {
  return HIPLIFT_DISPATCH(hiplift::rank_among(members_), thread_rank());
}
HIPLIFT_LANE_FUNCTION void thread_group::sync() const {
  HIPLIFT_DISPATCH(hiplift_syncwarp(), sync());
}
#undef HIPLIFT_DISPATCH

// Large tiles bring their own shared memory, so this holds nothing.
template <unsigned MaxBlockSize = 1024> struct block_tile_memory {};

HIPLIFT_LANE_FUNCTION thread_block this_thread_block() { return {}; }
template <unsigned MaxBlockSize>
HIPLIFT_LANE_FUNCTION thread_block this_thread_block(block_tile_memory<MaxBlockSize> &) {
  return {};
}
HIPLIFT_LANE_FUNCTION grid_group this_grid() { return {}; }
HIPLIFT_LANE_FUNCTION multi_grid_group this_multi_grid() { return {}; }

template <class Group> HIPLIFT_LANE_FUNCTION void sync(const Group &group) { group.sync(); }

template <class Group>
HIPLIFT_LANE_FUNCTION auto thread_rank(const Group &group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

template <class Group>
HIPLIFT_LANE_FUNCTION auto group_size(const Group &group) -> decltype(group.num_threads()) {
  return group.num_threads();
}

} // namespace hiplift_groups
}

#endif
#endif
