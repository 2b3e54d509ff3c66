// PTX's loads, stores and address conversions. A shared address is an offset into LDS.
#ifndef HIPLIFT_PTX_MEMORY_H
#define HIPLIFT_PTX_MEMORY_H
#ifdef __HIP__

#include <hiplift/device/address.h>
#include <hiplift/ptx/sync.h>

extern "C++" {
namespace hiplift {
namespace ptx {

template <class Type> HIPLIFT_ON_DEVICE reg cvta(reg address, modifier space) {
  if (has(space, shared))
    return __cvta_shared_to_generic(as<uint32_t>(address));
  return has(space, local) ? reg(__cvta_local_to_generic(as<uint32_t>(address))) : address;
}

template <class Type> HIPLIFT_ON_DEVICE reg cvta_to(reg address, modifier space) {
  if (has(space, shared))
    return __cvta_generic_to_shared(as<void *>(address));
  return has(space, local) ? reg(__cvta_generic_to_local(as<void *>(address))) : address;
}

HIPLIFT_ON_DEVICE reg is_global(reg address) { return __isGlobal(as<void *>(address)) != 0; }
HIPLIFT_ON_DEVICE reg is_shared(reg address) { return __isShared(as<void *>(address)) != 0; }
HIPLIFT_ON_DEVICE reg is_local(reg address) { return __isLocal(as<void *>(address)) != 0; }

// Going through the address space lets the compiler use its instructions, not the generic ones.
HIPLIFT_ON_DEVICE void *locate(reg address, modifier how) {
  if (has(how, global))
    return __cvta_global_to_generic(address);
  return cvta<uint64_t>(address, how);
}

HIPLIFT_ON_DEVICE int scope_of(modifier how) {
  if (has(how, cta | shared))
    return __HIP_MEMORY_SCOPE_WORKGROUP;
  return has(how, sys | uncached) ? __HIP_MEMORY_SCOPE_SYSTEM : __HIP_MEMORY_SCOPE_AGENT;
}

// These two surround an access, which is itself relaxed.
HIPLIFT_ON_DEVICE void begin_access(modifier how) {
  if (has(how, release))
    release_fence(how);
  else if (!has(how, nc))
    keep_order();
}

HIPLIFT_ON_DEVICE void end_access(modifier how) {
  if (has(how, acquire))
    acquire_fence(how);
  else if (!has(how, nc))
    keep_order();
}

// Says whether other blocks' accesses must show. `.cg` counts, since NVIDIA's L2 cache is
// coherent.
HIPLIFT_ON_DEVICE bool is_coherent(modifier how) {
  return has(how, relaxed | acq_rel | cg | uncached) && !has(how, nc);
}

// A vector moves in one access: programs put a flag and its value in one, and rely on that.
template <int Size> struct access {
  typedef uint32_t word __attribute__((vector_size(Size)));
  static HIPLIFT_ON_DEVICE word load(const void *from, modifier) {
    return *static_cast<const volatile word *>(from);
  }
  static HIPLIFT_ON_DEVICE void store(void *to, word value, modifier) {
    *static_cast<volatile word *>(to) = value;
  }
};

template <class Word> struct atomic_access {
  using word = Word;
  static HIPLIFT_ON_DEVICE word load(const void *from, modifier how) {
    return __hip_atomic_load(static_cast<const word *>(from), __ATOMIC_RELAXED, scope_of(how));
  }
  static HIPLIFT_ON_DEVICE void store(void *to, word value, modifier how) {
    __hip_atomic_store(static_cast<word *>(to), value, __ATOMIC_RELAXED, scope_of(how));
  }
};

template <> struct access<1> : atomic_access<uint8_t> {};
template <> struct access<2> : atomic_access<uint16_t> {};
template <> struct access<4> : atomic_access<uint32_t> {};
template <> struct access<8> : atomic_access<uint64_t> {};

template <class Type, int Length = 1>
HIPLIFT_ON_DEVICE regs<Length> ld(reg address, modifier how = none) {
  using whole = access<sizeof(Type) * Length>;
  const auto *from = static_cast<const typename whole::word *>(locate(address, how));
  begin_access(how);
  typename whole::word word;
  if (is_coherent(how))
    word = whole::load(from, how);
  else // The memory may hold any type.
    __builtin_memcpy(&word, from, sizeof word);
  end_access(how);
  Type values[Length];
  __builtin_memcpy(values, &word, sizeof word);
  regs<Length> result;
  for (int i = 0; i < Length; i++)
    result.at[i] = values[i];
  return result;
}

template <class Type, int Length>
HIPLIFT_ON_DEVICE void st(reg address, regs<Length> source, modifier how = none) {
  using whole = access<sizeof(Type) * Length>;
  Type values[Length];
  for (int i = 0; i < Length; i++)
    values[i] = source.at[i];
  const auto word = __builtin_bit_cast(typename whole::word, values);
  auto *to = static_cast<typename whole::word *>(locate(address, how));
  begin_access(how);
  if (is_coherent(how))
    whole::store(to, word, how);
  else
    __builtin_memcpy(to, &word, sizeof word);
  end_access(how);
}

template <class Type> HIPLIFT_ON_DEVICE void st(reg address, reg source, modifier how = none) {
  st<Type>(address, vec(source), how);
}

// These only tune NVIDIA's caches.
HIPLIFT_ON_DEVICE void prefetch(reg, modifier = none) {}
template <class Type> HIPLIFT_ON_DEVICE reg createpolicy(reg = reg()) { return reg(); }

// The copy is done at once, so there is never one to wait for. Zeros follow the `available`
// bytes.
HIPLIFT_ON_DEVICE void cp_async(reg to, reg from, reg size, reg available, modifier = none) {
  const uint32_t count = size;
  if (as<uint32_t>(available) >= count && count == 16)
    st<uint32_t>(to, ld<uint32_t, 4>(from, global), shared);
  else if (as<uint32_t>(available) >= count && count == 8)
    st<uint64_t>(to, ld<uint64_t>(from, global), shared);
  else if (as<uint32_t>(available) >= count)
    st<uint32_t>(to, ld<uint32_t>(from, global), shared);
  else
    for (uint32_t i = 0; i < count; i++)
      st<uint8_t>(to.bits + i,
                  i < as<uint32_t>(available) ? ld<uint8_t>(from.bits + i, global).at[0] : reg(),
                  shared);
}

HIPLIFT_ON_DEVICE void cp_async(reg to, reg from, reg size, modifier = none) {
  cp_async(to, from, size, size);
}

HIPLIFT_ON_DEVICE void cp_async_unless(reg to, reg from, reg size, reg ignores_source,
                                       modifier = none) {
  cp_async(to, from, size, as<bool>(ignores_source) ? reg() : size);
}

HIPLIFT_ON_DEVICE void cp_async_order(reg = reg()) { keep_order(); }

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
