// Calls that one thread makes for its group.
#ifndef HIPLIFT_GROUPS_INVOKE_H
#define HIPLIFT_GROUPS_INVOKE_H
#ifdef __HIP__

#include <hiplift/lanes.h>

extern "C++" {
namespace hiplift {

template <class Type> __device__ Type decayed(Type);

} // namespace hiplift

namespace hiplift_groups {

template <class Group, class Function, class... Arguments>
HIPLIFT_LANE_FUNCTION void invoke_one(const Group &group, Function &&function,
                                      Arguments &&...arguments) {
  if (group.thread_rank() == 0)
    function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
HIPLIFT_LANE_FUNCTION auto invoke_one_broadcast(const Group &group, Function &&function,
                                                Arguments &&...arguments)
    -> decltype(hiplift::decayed(function(static_cast<Arguments &&>(arguments)...))) {
  decltype(hiplift::decayed(function(static_cast<Arguments &&>(arguments)...))) result{};
  if (group.thread_rank() == 0)
    result = function(static_cast<Arguments &&>(arguments)...);
  return group.shfl(result, 0);
}

} // namespace hiplift_groups
}

#endif
#endif
