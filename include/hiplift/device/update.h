// A compare-and-swap loop, for the atomics that no instruction does.
#ifndef HIPLIFT_DEVICE_UPDATE_H
#define HIPLIFT_DEVICE_UPDATE_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

extern "C++" {
namespace hiplift {

// Atomically replaces the value at `address` by `next` of it, and returns the old one.
template <int Scope, class Type, class Next>
HIPLIFT_ON_DEVICE Type update(Type *address, const Next &next) {
  auto *word = reinterpret_cast<bits_type<Type> *>(address);
  bits_type<Type> old = __hip_atomic_load(word, __ATOMIC_RELAXED, Scope);
  while (!__hip_atomic_compare_exchange_weak(word, &old, bits_of<Type>(next(bit_cast<Type>(old))),
                                             __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope)) {
  }
  return bit_cast<Type>(old);
}

} // namespace hiplift
}

#endif
#endif
