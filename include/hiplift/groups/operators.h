// The operators of reductions and scans, and how one is applied to an atomic object.
#ifndef HIPLIFT_GROUPS_OPERATORS_H
#define HIPLIFT_GROUPS_OPERATORS_H
#ifdef __HIP__

#include <hiplift/lanes.h>

extern "C++" {
namespace hiplift_groups {

#define HIPLIFT_OPERATOR(name, result)                                                             \
  template <class Type> struct name {                                                              \
    HIPLIFT_LANE_FUNCTION Type operator()(Type a, Type b) const { return result; }                 \
  };
HIPLIFT_OPERATOR(plus, a + b)
HIPLIFT_OPERATOR(less, b < a ? b : a)
HIPLIFT_OPERATOR(greater, a < b ? b : a)
HIPLIFT_OPERATOR(bit_and, (a & b))
HIPLIFT_OPERATOR(bit_or, a | b)
HIPLIFT_OPERATOR(bit_xor, a ^ b)
#undef HIPLIFT_OPERATOR

} // namespace hiplift_groups

namespace hiplift {

// Combines `value` into an object with the interface of std::atomic, and returns its old value.
template <class Atomic, class Type, class Op>
HIPLIFT_LANE_FUNCTION Type update_atomic(Atomic &target, Type value, Op &op) {
  Type old = target.load();
  while (!target.compare_exchange_weak(old, op(old, value))) {
  }
  return old;
}

} // namespace hiplift
}

#endif
#endif
