// PTX's `atom`. `red` is the same with its result dropped.
#ifndef HIPLIFT_PTX_ATOMIC_H
#define HIPLIFT_PTX_ATOMIC_H
#ifdef __HIP__

#include <hiplift/ptx/float.h>
#include <hiplift/ptx/memory.h>

extern "C++" {
namespace hiplift {
namespace ptx {

template <class Type, class Op> HIPLIFT_ON_DEVICE reg update(reg address, modifier how, Op op) {
  begin_access(how);
  const Type old = op(static_cast<Type *>(locate(address, how)));
  end_access(how);
  return old;
}

#define HIPLIFT_PTX_ATOMIC(name, builtin)                                                          \
  template <class Type, when<std::is_arithmetic<Type>::value> = 0>                                 \
  HIPLIFT_ON_DEVICE reg name(reg address, reg b, modifier how = none) {                            \
    return update<Type>(address, how, [=](Type *p) {                                               \
      return builtin(p, as<Type>(b), __ATOMIC_RELAXED, scope_of(how));                             \
    });                                                                                            \
  }
HIPLIFT_PTX_ATOMIC(atom_add, __hip_atomic_fetch_add)
HIPLIFT_PTX_ATOMIC(atom_min, __hip_atomic_fetch_min)
HIPLIFT_PTX_ATOMIC(atom_max, __hip_atomic_fetch_max)
HIPLIFT_PTX_ATOMIC(atom_and, __hip_atomic_fetch_and)
HIPLIFT_PTX_ATOMIC(atom_or, __hip_atomic_fetch_or)
HIPLIFT_PTX_ATOMIC(atom_xor, __hip_atomic_fetch_xor)
HIPLIFT_PTX_ATOMIC(atom_exch, __hip_atomic_exchange)
#undef HIPLIFT_PTX_ATOMIC

template <class Type> HIPLIFT_ON_DEVICE reg atom_inc(reg address, reg limit, modifier how = none) {
  return update<Type>(address, how, [=](Type *p) {
    return __builtin_amdgcn_atomic_inc32(p, as<Type>(limit), __ATOMIC_RELAXED, "");
  });
}

template <class Type> HIPLIFT_ON_DEVICE reg atom_dec(reg address, reg limit, modifier how = none) {
  return update<Type>(address, how, [=](Type *p) {
    return __builtin_amdgcn_atomic_dec32(p, as<Type>(limit), __ATOMIC_RELAXED, "");
  });
}

template <class Type>
HIPLIFT_ON_DEVICE reg atom_cas(reg address, reg expected, reg desired, modifier how = none) {
  return update<Type>(address, how, [=](Type *p) {
    Type old = expected;
    __hip_atomic_compare_exchange_strong(p, &old, as<Type>(desired), __ATOMIC_RELAXED,
                                         __ATOMIC_RELAXED, scope_of(how));
    return old;
  });
}

template <class Type, when<!std::is_arithmetic<Type>::value> = 0>
HIPLIFT_ON_DEVICE reg atom_add(reg address, reg b, modifier how = none) {
  using word = typename std::conditional<format<Type>::count == 2, uint32_t, uint16_t>::type;
  for (word old = 0;;) {
    const word seen = atom_cas<word>(address, old, add<Type>(old, b), how);
    if (seen == old)
      return old;
    old = seen;
  }
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
