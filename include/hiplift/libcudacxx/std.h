// libcu++'s copy of the C++ library, `cuda::std`, as another name for the real one.
#ifndef HIPLIFT_LIBCUDACXX_STD_H
#define HIPLIFT_LIBCUDACXX_STD_H

#ifdef __cplusplus
extern "C++" {
#include <hiplift/numeric/base.h>
#include <limits>
#include <utility>

namespace cuda {
namespace std {
using namespace ::std; // NOLINT(google-build-using-namespace)

// The real one is constexpr, and so open to device code, only from C++20 on.
#if __cplusplus < 202002L
template <class Value> HIPLIFT_ANYWHERE void swap(Value &a, Value &b) {
  Value first = ::std::move(a);
  a = ::std::move(b);
  b = ::std::move(first);
}
template <class Value, decltype(sizeof 0) Count>
HIPLIFT_ANYWHERE void swap(Value (&a)[Count], Value (&b)[Count]) {
  for (auto i = Count; i--;)
    cuda::std::swap(a[i], b[i]);
}
#endif

// libcu++ has limits for half and its kin, where the real library would answer 0.
template <class Type> struct numeric_limits : ::std::numeric_limits<Type> {
  static constexpr bool known = ::std::numeric_limits<Type>::is_specialized;
#define HIPLIFT_DEFINE_LIMIT(name)                                                                 \
  static constexpr Type(name)() noexcept {                                                         \
    static_assert(known, "hiplift has no cuda::std::numeric_limits for this type");                \
    return (::std::numeric_limits<Type>::name)();                                                  \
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
