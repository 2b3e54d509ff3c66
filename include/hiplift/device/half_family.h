// What half and bfloat16 have in common.
//
// half_convert.h, half_compare.h and half_math.h each define one family of functions for half. The
// same family for bfloat16 is defined by whichever comes later, that header or bf16.h, so that a
// file parses only what it uses.
#ifndef HIPLIFT_DEVICE_HALF_FAMILY_H
#define HIPLIFT_DEVICE_HALF_FAMILY_H
#include <hiplift/device/update.h>
#include <hiplift/numeric/narrow.h>
#ifdef __cplusplus

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
extern "C++" {
namespace hiplift {
// Specialised for each type with its `format` and the functions `widen` and `round`.
template <class Type> struct half_traits;

namespace halves {

template <class Type> HIPLIFT_ANYWHERE float widen(Type x) { return half_traits<Type>::widen(x); }
template <class Type> HIPLIFT_ANYWHERE Type from_bits(unsigned bits) {
  return bit_cast<Type>(bits_type<Type>(bits));
}
template <class Type, class Floating>
HIPLIFT_ANYWHERE Type narrow(Floating x, rounding mode = rounding::nearest) {
  return from_bits<Type>(encode<typename half_traits<Type>::format>(x, mode));
}

} // namespace halves
} // namespace hiplift
}

#define HIPLIFT_HALF_OPERATOR(Type, relation)                                                      \
  HIPLIFT_ANYWHERE bool operator relation(const Type &a, const Type &b) HIPLIFT_RANK {             \
    return hiplift::halves::widen(a) relation hiplift::halves::widen(b);                           \
  }

// A relation holds between pairs if it holds in both parts. HIP's ask less, or mix the parts up.
#define HIPLIFT_HALF_PAIR_OPERATOR(Pair, relation)                                                 \
  HIPLIFT_ANYWHERE bool operator relation(const Pair &a, const Pair &b) HIPLIFT_RANK {             \
    return a.x relation b.x && a.y relation b.y;                                                   \
  }
#define HIPLIFT_HALF_PAIR_OPERATORS(Pair)                                                          \
  HIPLIFT_HALF_PAIR_OPERATOR(Pair, !=)                                                             \
  HIPLIFT_HALF_PAIR_OPERATOR(Pair, <)                                                              \
  HIPLIFT_HALF_PAIR_OPERATOR(Pair, <=)                                                             \
  HIPLIFT_HALF_PAIR_OPERATOR(Pair, >)                                                              \
  HIPLIFT_HALF_PAIR_OPERATOR(Pair, >=)

// HIP's unsafeAtomicAdd adds zero to the neighbour of a single value, and fails on host memory.
#define HIPLIFT_HALF_ATOMIC(Type, add)                                                             \
  HIPLIFT_ON_DEVICE Type atomicAdd(Type *address, Type value) HIPLIFT_RANK {                       \
    return hiplift::update<__HIP_MEMORY_SCOPE_AGENT>(address,                                      \
                                                     [=](Type old) { return add(old, value); });   \
  }

#endif
// NOLINTEND(bugprone-macro-parentheses)
#endif
