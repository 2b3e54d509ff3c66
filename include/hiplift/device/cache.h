// Loads and stores with a cache hint: __ldg, __ldcs, __stcs and their kin.
#ifndef HIPLIFT_DEVICE_CACHE_H
#define HIPLIFT_DEVICE_CACHE_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

extern "C++" {
namespace hiplift {

// A T as one vector of words, which the memory builtins accept where they refuse a struct.
template <class T> struct carrier {
  enum { word_size = alignof(T) < 8 ? alignof(T) : 8, count = sizeof(T) / word_size };
  static_assert((count & (count - 1)) == 0, "CUDA has no cache hints for a type of this size");
  typedef typename unsigned_of<word_size>::type __attribute__((may_alias)) word;
  typedef word __attribute__((vector_size(sizeof(T)), aligned(alignof(T)), may_alias)) type;
};

template <class T> HIPLIFT_ON_DEVICE T load_streaming(const T *address) {
  typedef typename carrier<T>::type words;
  return bit_cast<T>(__builtin_nontemporal_load(reinterpret_cast<const words *>(address)));
}

// Passes the compute unit's own cache, so that it sees what other blocks have stored.
template <class T> HIPLIFT_ON_DEVICE T load_coherent(const T *address) {
  const auto *from = reinterpret_cast<const typename carrier<T>::word *>(address);
  typename carrier<T>::word words[carrier<T>::count];
  for (int i = 0; i < carrier<T>::count; i++)
    words[i] = __hip_atomic_load(from + i, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  return bit_cast<T>(words);
}

} // namespace hiplift

template <class T> HIPLIFT_ON_DEVICE T __ldg(const T *address) HIPLIFT_RANK { return *address; }
template <class T> HIPLIFT_ON_DEVICE T __ldca(const T *address) HIPLIFT_RANK { return *address; }
template <class T> HIPLIFT_ON_DEVICE T __ldcg(const T *address) HIPLIFT_RANK {
  return hiplift::load_coherent(address);
}
template <class T> HIPLIFT_ON_DEVICE T __ldcs(const T *address) HIPLIFT_RANK {
  return hiplift::load_streaming(address);
}
template <class T> HIPLIFT_ON_DEVICE T __ldlu(const T *address) HIPLIFT_RANK {
  return hiplift::load_streaming(address);
}
template <class T> HIPLIFT_ON_DEVICE T __ldcv(const T *address) HIPLIFT_RANK {
  typedef typename hiplift::carrier<T>::type words;
  const words value = *reinterpret_cast<const volatile words *>(address);
  return hiplift::bit_cast<T>(value);
}

template <class T>
HIPLIFT_ON_DEVICE void __stwb(T *address, typename hiplift::same<T>::type value) HIPLIFT_RANK {
  *address = value;
}
template <class T>
HIPLIFT_ON_DEVICE void __stcs(T *address, typename hiplift::same<T>::type value) HIPLIFT_RANK {
  typedef typename hiplift::carrier<T>::type words;
  __builtin_nontemporal_store(hiplift::bit_cast<words>(value), reinterpret_cast<words *>(address));
}
template <class T>
HIPLIFT_ON_DEVICE void __stwt(T *address, typename hiplift::same<T>::type value) HIPLIFT_RANK {
  typedef typename hiplift::carrier<T>::type words;
  *reinterpret_cast<volatile words *>(address) = hiplift::bit_cast<words>(value);
}
// AMD's first-level cache writes through, so an ordinary store reaches the shared one.
template <class T>
HIPLIFT_ON_DEVICE void __stcg(T *address, typename hiplift::same<T>::type value) HIPLIFT_RANK {
  *address = value;
}
}

#endif
#endif
