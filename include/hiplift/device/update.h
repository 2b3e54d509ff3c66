// A compare-and-swap loop, for the atomics that no instruction does.
#ifndef HIPLIFT_DEVICE_UPDATE_H
#define HIPLIFT_DEVICE_UPDATE_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

extern "C++" {
namespace hiplift {

// Atomically replaces the value at `address` by `next` of it, and returns the old one.
template <int Scope, class T, class Next> HIPLIFT_ON_DEVICE T update(T *address, const Next &next) {
  auto *word = reinterpret_cast<bits_type<T> *>(address);
  bits_type<T> old = __hip_atomic_load(word, __ATOMIC_RELAXED, Scope);
  while (!__hip_atomic_compare_exchange_weak(word, &old, bits_of<T>(next(bit_cast<T>(old))),
                                             __ATOMIC_RELAXED, __ATOMIC_RELAXED, Scope)) {
  }
  return bit_cast<T>(old);
}

} // namespace hiplift
}

#endif
#endif
