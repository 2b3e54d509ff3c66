// PTX's fences, block barriers and control instructions.
#ifndef HIPLIFT_PTX_SYNC_H
#define HIPLIFT_PTX_SYNC_H
#ifdef __HIP__

#include <hiplift/device/sleep.h>
#include <hiplift/ptx/register.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// The builtin takes only literals.
#define HIPLIFT_PTX_FENCE(name, order)                                                             \
  HIPLIFT_ON_DEVICE void name(modifier how) {                                                      \
    if (has(how, cta))                                                                             \
      __builtin_amdgcn_fence(order, "workgroup");                                                  \
    else if (has(how, sys))                                                                        \
      __builtin_amdgcn_fence(order, "");                                                           \
    else                                                                                           \
      __builtin_amdgcn_fence(order, "agent");                                                      \
  }
HIPLIFT_PTX_FENCE(fence, __ATOMIC_SEQ_CST)
HIPLIFT_PTX_FENCE(acquire_fence, __ATOMIC_ACQUIRE)
HIPLIFT_PTX_FENCE(release_fence, __ATOMIC_RELEASE)
#undef HIPLIFT_PTX_FENCE

HIPLIFT_ON_DEVICE void bar_sync() { __syncthreads(); }
template <class Type> HIPLIFT_ON_DEVICE reg bar_red_popc(reg vote) {
  return __syncthreads_count(as<bool>(vote));
}
template <class Type> HIPLIFT_ON_DEVICE reg bar_red_and(reg vote) {
  return __syncthreads_and(as<bool>(vote)) != 0;
}
template <class Type> HIPLIFT_ON_DEVICE reg bar_red_or(reg vote) {
  return __syncthreads_or(as<bool>(vote)) != 0;
}

template <class Type> HIPLIFT_ON_DEVICE void nanosleep(reg time) { __nanosleep(as<Type>(time)); }
HIPLIFT_ON_DEVICE void trap() { __builtin_trap(); }
HIPLIFT_ON_DEVICE void brkpt() { __builtin_debugtrap(); }

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
