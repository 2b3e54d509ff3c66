// Loads and stores with a cache hint: __ldg, __ldcs, __stcs and their kin.
#ifndef HIPLIFT_DEVICE_CACHE_H
#define HIPLIFT_DEVICE_CACHE_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

extern "C++" {
namespace hiplift {

// A Type as one vector of words, which the memory builtins accept where they refuse a struct.
template <class Type> struct carrier {
  enum { word_size = alignof(Type) < 8 ? alignof(Type) : 8, count = sizeof(Type) / word_size };
  static_assert((count & (count - 1)) == 0, "CUDA has no cache hints for a type of this size");
  typedef typename unsigned_of<word_size>::type __attribute__((may_alias)) word;
  typedef word __attribute__((vector_size(sizeof(Type)), aligned(alignof(Type)), may_alias)) type;
};

template <class Type> HIPLIFT_ON_DEVICE Type load_streaming(const Type *address) {
  typedef typename carrier<Type>::type words;
  return bit_cast<Type>(__builtin_nontemporal_load(reinterpret_cast<const words *>(address)));
}

// Passes the compute unit's own cache, so that it sees what other blocks have stored.
template <class Type> HIPLIFT_ON_DEVICE Type load_coherent(const Type *address) {
  const auto *from = reinterpret_cast<const typename carrier<Type>::word *>(address);
  typename carrier<Type>::word words[carrier<Type>::count];
  for (int i = 0; i < carrier<Type>::count; i++)
    words[i] = __hip_atomic_load(from + i, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  return bit_cast<Type>(words);
}

} // namespace hiplift

template <class Type> HIPLIFT_ON_DEVICE Type __ldg(const Type *address) HIPLIFT_RANK {
  return *address;
}
template <class Type> HIPLIFT_ON_DEVICE Type __ldca(const Type *address) HIPLIFT_RANK {
  return *address;
}
template <class Type> HIPLIFT_ON_DEVICE Type __ldcg(const Type *address) HIPLIFT_RANK {
  return hiplift::load_coherent(address);
}
template <class Type> HIPLIFT_ON_DEVICE Type __ldcs(const Type *address) HIPLIFT_RANK {
  return hiplift::load_streaming(address);
}
template <class Type> HIPLIFT_ON_DEVICE Type __ldlu(const Type *address) HIPLIFT_RANK {
  return hiplift::load_streaming(address);
}
template <class Type> HIPLIFT_ON_DEVICE Type __ldcv(const Type *address) HIPLIFT_RANK {
  typedef typename hiplift::carrier<Type>::type words;
  const words value = *reinterpret_cast<const volatile words *>(address);
  return hiplift::bit_cast<Type>(value);
}

template <class Type>
HIPLIFT_ON_DEVICE void __stwb(Type *address,
                              typename hiplift::same<Type>::type value) HIPLIFT_RANK {
  *address = value;
}
template <class Type>
HIPLIFT_ON_DEVICE void __stcs(Type *address,
                              typename hiplift::same<Type>::type value) HIPLIFT_RANK {
  typedef typename hiplift::carrier<Type>::type words;
  __builtin_nontemporal_store(hiplift::bit_cast<words>(value), reinterpret_cast<words *>(address));
}
template <class Type>
HIPLIFT_ON_DEVICE void __stwt(Type *address,
                              typename hiplift::same<Type>::type value) HIPLIFT_RANK {
  typedef typename hiplift::carrier<Type>::type words;
  *reinterpret_cast<volatile words *>(address) = hiplift::bit_cast<words>(value);
}
// AMD's first-level cache writes through, so an ordinary store reaches the shared one.
template <class Type>
HIPLIFT_ON_DEVICE void __stcg(Type *address,
                              typename hiplift::same<Type>::type value) HIPLIFT_RANK {
  *address = value;
}
}

#endif
#endif
