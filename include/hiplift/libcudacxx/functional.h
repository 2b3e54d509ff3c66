// The function objects of <cuda/functional>, which CUB's algorithms take.
#ifndef HIPLIFT_LIBCUDACXX_FUNCTIONAL_H
#define HIPLIFT_LIBCUDACXX_FUNCTIONAL_H

#ifdef __cplusplus
extern "C++" {
#include <functional>
#include <hiplift/libcudacxx/std.h>
#include <type_traits>

namespace hiplift {
template <class Result, class Function> struct proclaimed {
  mutable Function function;
  template <class... Arguments> HIPLIFT_ANYWHERE Result operator()(Arguments &&...values) const {
    return function(static_cast<Arguments &&>(values)...);
  }
};
} // namespace hiplift

namespace cuda {

#define HIPLIFT_DEFINE_CHOICE(name, choice)                                                        \
  template <class Value = void> struct name {                                                      \
    constexpr Value operator()(const Value &a, const Value &b) const { return choice; }            \
  };                                                                                               \
  template <> struct name<void> {                                                                  \
    template <class Left, class Right>                                                             \
    constexpr typename ::std::common_type<Left, Right>::type operator()(const Left &a,             \
                                                                        const Right &b) const {    \
      return choice;                                                                               \
    }                                                                                              \
  };
HIPLIFT_DEFINE_CHOICE(maximum, a < b ? b : a)
HIPLIFT_DEFINE_CHOICE(minimum, a < b ? a : b)
#undef HIPLIFT_DEFINE_CHOICE

template <class Result, class Function>
HIPLIFT_ANYWHERE hiplift::proclaimed<Result, Function> proclaim_return_type(Function function) {
  return {::std::move(function)};
}

} // namespace cuda
}
#endif

#endif
