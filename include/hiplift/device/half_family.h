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
template <class T> struct half_traits;

namespace halves {

template <class T> HIPLIFT_ANYWHERE float widen(T x) { return half_traits<T>::widen(x); }
template <class T> HIPLIFT_ANYWHERE T from_bits(unsigned bits) {
  return bit_cast<T>(bits_type<T>(bits));
}
template <class T, class F> HIPLIFT_ANYWHERE T narrow(F x, rounding mode = rounding::nearest) {
  return from_bits<T>(encode<typename half_traits<T>::format>(x, mode));
}

} // namespace halves
} // namespace hiplift
}

#define HIPLIFT_HALF_OPERATOR(T, relation)                                                         \
  HIPLIFT_ANYWHERE bool operator relation(const T &a, const T &b) HIPLIFT_RANK {                   \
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
#define HIPLIFT_HALF_ATOMIC(T, add)                                                                \
  HIPLIFT_ON_DEVICE T atomicAdd(T *address, T value) HIPLIFT_RANK {                                \
    return hiplift::update<__HIP_MEMORY_SCOPE_AGENT>(address,                                      \
                                                     [=](T old) { return add(old, value); });      \
  }

#endif
// NOLINTEND(bugprone-macro-parentheses)
#endif
