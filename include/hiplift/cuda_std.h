// libcu++'s copy of the C++ library, `cuda::std`, as another name for the real one.
#ifndef HIPLIFT_CUDA_STD_H
#define HIPLIFT_CUDA_STD_H

#ifdef __cplusplus
extern "C++" {
#include <limits>

namespace cuda {
namespace std {
using namespace ::std; // NOLINT(google-build-using-namespace)

// libcu++ has limits for half and its kin, where the real library would answer 0.
template <class T> struct numeric_limits : ::std::numeric_limits<T> {
  static constexpr bool known = ::std::numeric_limits<T>::is_specialized;
#define HIPLIFT_DEFINE_LIMIT(name)                                                                 \
  static constexpr T(name)() noexcept {                                                            \
    static_assert(known, "hiplift has no cuda::std::numeric_limits for this type");                \
    return (::std::numeric_limits<T>::name)();                                                     \
  }
  HIPLIFT_DEFINE_LIMIT(min)
  HIPLIFT_DEFINE_LIMIT(max)
  HIPLIFT_DEFINE_LIMIT(lowest)
  HIPLIFT_DEFINE_LIMIT(epsilon)
  HIPLIFT_DEFINE_LIMIT(infinity)
  HIPLIFT_DEFINE_LIMIT(quiet_NaN)
  HIPLIFT_DEFINE_LIMIT(denorm_min)
#undef HIPLIFT_DEFINE_LIMIT
};
} // namespace std
} // namespace cuda
}
#endif

#endif
