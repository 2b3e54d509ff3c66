// Scans over a group. They combine values in CUDA's order, so floating-point results agree.
#ifndef HIPLIFT_GROUPS_SCAN_H
#define HIPLIFT_GROUPS_SCAN_H
#ifdef __HIP__

#include <hiplift/groups.h>
#include <hiplift/groups/operators.h>

extern "C++" {
namespace hiplift {

template <class Type> struct scan_result {
  Type inclusive, exclusive; // The first thread's `exclusive` is Type().
};

template <class Group, class Type>
HIPLIFT_LANE_FUNCTION scan_result<Type> with_exclusive(const Group &group, Type inclusive) {
  const Type previous = group.shfl_up(inclusive, 1);
  return {inclusive, group.thread_rank() ? previous : Type()};
}

// For any group that can shuffle, HIP's own included.
template <class Group, class Type, class Op>
HIPLIFT_LANE_FUNCTION scan_result<Type> scan_group(const Group &group, Type value, Op &op,
                                                   const void *) {
  for (unsigned step = 1; step < group.size(); step *= 2) {
    const Type other = group.shfl_up(value, step);
    if (step <= group.thread_rank())
      value = op(value, other);
  }
  return with_exclusive(group, value);
}

template <class Group, class Type, class Op>
HIPLIFT_LANE_FUNCTION scan_result<Type> scan_group(const Group &group, Type value, Op &op,
                                                   const hiplift_groups::coalesced_group *) {
  return with_exclusive(group, scan_members(value, group.members(), op));
}

template <class Group, class Type, class Op, unsigned Size>
HIPLIFT_LANE_FUNCTION scan_result<Type> scan_group(const Group &group, Type value, Op &op,
                                                   const tile<Size, true> *) {
  const hiplift_groups::thread_block_tile<32, Group> warp{};
  const hiplift_groups::thread_block_tile<Size / 32, Group> totals{};
  const scan_result<Type> own = scan_group(warp, value, op, &warp);
  const Type running = scan_group(totals, group.gather(own.inclusive, 31), op, &totals).exclusive;
  const Type earlier = totals.shfl(running, warp.meta_group_rank());
  if (warp.meta_group_rank() == 0)
    return own;
  return {op(own.inclusive, earlier), warp.thread_rank() ? op(own.exclusive, earlier) : earlier};
}

// The last thread adds the group's total to `target`, whose old value starts the scan.
template <class Group, class Atomic, class Type, class Op>
HIPLIFT_LANE_FUNCTION scan_result<Type> scan_and_update(const Group &group, Atomic &target,
                                                        Type value, Op &op) {
  const scan_result<Type> own = scan_group(group, value, op, &group);
  Type start = Type();
  if (group.thread_rank() == group.size() - 1)
    start = update_atomic(target, own.inclusive, op);
  start = group.shfl(start, group.size() - 1);
  return {op(start, own.inclusive), group.thread_rank() ? op(start, own.exclusive) : start};
}

} // namespace hiplift

namespace hiplift_groups {

#define HIPLIFT_SCANS(kind)                                                                        \
  template <class Group, class Type, class Op = plus<Type>>                                        \
  HIPLIFT_LANE_FUNCTION Type kind##_scan(const Group &group, Type value, Op &&op = Op()) {         \
    return hiplift::scan_group(group, value, op, &group).kind;                                     \
  }                                                                                                \
  template <class Group, class Atomic, class Type, class Op = plus<Type>>                          \
  HIPLIFT_LANE_FUNCTION Type kind##_scan_update(const Group &group, Atomic &&target, Type value,   \
                                                Op &&op = Op()) {                                  \
    return hiplift::scan_and_update(group, target, value, op).kind;                                \
  }
HIPLIFT_SCANS(inclusive)
HIPLIFT_SCANS(exclusive)
#undef HIPLIFT_SCANS

} // namespace hiplift_groups
}

#endif
#endif
