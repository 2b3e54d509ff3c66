// The ways to divide a group into smaller ones.
#ifndef HIPLIFT_GROUPS_PARTITION_H
#define HIPLIFT_GROUPS_PARTITION_H
#ifdef __HIP__

#include <hiplift/groups/tile.h>

extern "C++" {
namespace hiplift {

// As in CUDA, a size that only the running kernel knows must fit a warp.
HIPLIFT_LANE_FUNCTION void require_tile_size(unsigned size) {
  if (size == 0 || size > 32 || (size & (size - 1)))
    __builtin_trap();
}

// Returns the first `count` lanes of `members`.
HIPLIFT_LANE_FUNCTION unsigned first_members(unsigned members, unsigned count) {
  const bool is_all = count >= static_cast<unsigned>(__builtin_popcount(members));
  return is_all ? members : members & ((1U << nth_lane(members, count)) - 1);
}

template <class Type> HIPLIFT_LANE_FUNCTION unsigned long long label_bits(Type label) {
  return label;
}
template <class Type> HIPLIFT_LANE_FUNCTION unsigned long long label_bits(Type *label) {
  return reinterpret_cast<unsigned long long>(label);
}

} // namespace hiplift

namespace hiplift_groups {

template <unsigned Size, class Parent>
HIPLIFT_LANE_FUNCTION thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  static_assert(sizeof(Parent::thread_rank()) == sizeof(unsigned),
                "only a block or a tile can be cut into tiles");
  hiplift::tile<Size>::prepare(parent);
  return thread_block_tile<Size, Parent>();
}

HIPLIFT_LANE_FUNCTION thread_block_tile<1> this_thread() {
  return thread_block_tile<1, thread_block_tile<1>>();
}

HIPLIFT_LANE_FUNCTION coalesced_group tiled_partition(const coalesced_group &parent,
                                                      unsigned size) {
  hiplift::require_tile_size(size);
  if (parent.size() <= size)
    return parent;
  const unsigned first = parent.thread_rank() & ~(size - 1), all = parent.members();
  return coalesced_group(hiplift::first_members(all, first + size) ^
                             hiplift::first_members(all, first),
                         first / size, (parent.size() + size - 1) / size);
}

HIPLIFT_LANE_FUNCTION thread_group tiled_partition(const thread_group &parent, unsigned size) {
  if (parent.kind() == hiplift::group_kind::lanes)
    return tiled_partition(coalesced_group(parent.members()), size);
  hiplift::require_tile_size(size);
  const unsigned first = thread_block::thread_rank() & ~(size - 1);
  const unsigned left = thread_block::size() - first;
  return coalesced_group(~0U >> (32 - (left < size ? left : size)) << first % 32);
}

template <class Group>
HIPLIFT_LANE_FUNCTION coalesced_group binary_partition(const hiplift::voting_group<Group> &parent,
                                                       bool side) {
  const unsigned all = parent.members(), chosen = hiplift_ballot_sync(all, side);
  const unsigned members = side ? chosen : all ^ chosen;
  return members == all ? coalesced_group(all) : coalesced_group(members, side, 2);
}

// The new groups are ranked by their first lanes.
template <class Group, class Label>
HIPLIFT_LANE_FUNCTION coalesced_group labeled_partition(const hiplift::voting_group<Group> &parent,
                                                        Label label) {
  const unsigned members = hiplift::match(hiplift::label_bits(label)) & parent.members();
  const unsigned leader = hiplift::lowest_lane(members);
  const unsigned leaders = hiplift_ballot_sync(parent.members(), leader == hiplift::lane_id());
  return coalesced_group(members, __builtin_popcount(leaders & ((1U << leader) - 1)),
                         __builtin_popcount(leaders));
}

template <class Group>
HIPLIFT_LANE_FUNCTION coalesced_group labeled_partition(const hiplift::voting_group<Group> &parent,
                                                        bool label) {
  return binary_partition(parent, label);
}

// CUDA 11's names for large tiles.
namespace experimental {
template <unsigned CommunicationSize = 8, unsigned MaxBlockSize = 1024>
using block_tile_memory = hiplift_groups::block_tile_memory<MaxBlockSize>;
using hiplift_groups::this_thread_block;
using hiplift_groups::tiled_partition;
} // namespace experimental

} // namespace hiplift_groups
}

#endif
#endif
