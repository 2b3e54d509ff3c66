// Reductions over a group. They combine values in CUDA's order, so floating-point results agree.
#ifndef HIPLIFT_GROUPS_REDUCE_H
#define HIPLIFT_GROUPS_REDUCE_H
#ifdef __HIP__

#include <hiplift/groups/scan.h>

extern "C++" {
namespace hiplift {

// For any group that can shuffle, HIP's own included.
template <class Group, class Type, class Op>
HIPLIFT_LANE_FUNCTION Type reduce_group(const Group &group, Type value, Op &op, const void *) {
  return group.shfl(hiplift_groups::inclusive_scan(group, value, op), group.size() - 1);
}

template <class Group, class Type, class Op>
HIPLIFT_LANE_FUNCTION Type reduce_group(const Group &group, Type value, Op &op,
                                        const hiplift_groups::coalesced_group *) {
  return reduce_members(value, group.members(), op);
}

template <class Group, class Type, class Op, unsigned Size>
HIPLIFT_LANE_FUNCTION Type reduce_group(const Group &, Type value, Op &op,
                                        const tile<Size, false> *) {
  return reduce_segment(value, Size, op);
}

template <class Group, class Type, class Op, unsigned Size>
HIPLIFT_LANE_FUNCTION Type reduce_group(const Group &group, Type value, Op &op,
                                        const tile<Size, true> *) {
  return reduce_segment(group.gather(reduce_segment(value, 32, op), 0), Size / 32, op);
}

} // namespace hiplift

namespace hiplift_groups {

template <class Group, class Type, class Op>
HIPLIFT_LANE_FUNCTION Type reduce(const Group &group, Type value, Op &&op) {
  return hiplift::reduce_group(group, value, op, &group);
}

template <class Group, class Atomic, class Type, class Op>
HIPLIFT_LANE_FUNCTION void reduce_update_async(const Group &group, Atomic &&target, Type value,
                                               Op &&op) {
  const Type total = hiplift_groups::reduce(group, value, op);
  if (group.thread_rank() == 0)
    hiplift::update_atomic(target, total, op);
}

template <class Group, class Atomic, class Type, class Op>
HIPLIFT_LANE_FUNCTION auto reduce_store_async(const Group &group, Atomic &&target, Type value,
                                              Op &&op) -> decltype(target.store(value)) {
  const Type total = hiplift_groups::reduce(group, value, op);
  if (group.thread_rank() == 0)
    target.store(total);
}

template <class Group, class Stored, class Type, class Op>
HIPLIFT_LANE_FUNCTION void reduce_store_async(const Group &group, Stored *target, Type value,
                                              Op &&op) {
  const Type total = hiplift_groups::reduce(group, value, op);
  if (group.thread_rank() == 0)
    *target = total;
}

} // namespace hiplift_groups
}

#endif
#endif
