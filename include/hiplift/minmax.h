// CUDA's overloads of min and max, on the host and the device.
//
// HIP narrows every host call to int, and computes a device call on mixed integers in double.
#ifndef HIPLIFT_MINMAX_H
#define HIPLIFT_MINMAX_H
#include <hiplift/numeric/base.h>
#ifdef __HIP__

// The names stand in parentheses because programs define macros called min and max.
#define HIPLIFT_INTEGERS(Result, TypeA, TypeB, least, greatest)                                    \
  HIPLIFT_ANYWHERE constexpr Result(least)(TypeA a, TypeB b) HIPLIFT_RANK {                        \
    return Result(a) < Result(b) ? Result(a) : Result(b);                                          \
  }                                                                                                \
  HIPLIFT_ANYWHERE constexpr Result(greatest)(TypeA a, TypeB b) HIPLIFT_RANK {                     \
    return Result(a) > Result(b) ? Result(a) : Result(b);                                          \
  }
#define HIPLIFT_WITH_UNSIGNED(Signed, Unsigned)                                                    \
  HIPLIFT_INTEGERS(Unsigned, Unsigned, Unsigned, min, max)                                         \
  HIPLIFT_INTEGERS(Unsigned, Signed, Unsigned, min, max)                                           \
  HIPLIFT_INTEGERS(Unsigned, Unsigned, Signed, min, max)
#define HIPLIFT_FLOATS(Result, TypeA, TypeB, suffix)                                               \
  HIPLIFT_ANYWHERE Result(min)(TypeA a, TypeB b) HIPLIFT_RANK {                                    \
    return __builtin_fmin##suffix(a, b);                                                           \
  }                                                                                                \
  HIPLIFT_ANYWHERE Result(max)(TypeA a, TypeB b) HIPLIFT_RANK {                                    \
    return __builtin_fmax##suffix(a, b);                                                           \
  }

extern "C++" {
namespace hiplift {
typedef long long llong;
typedef unsigned long ulong;
typedef unsigned long long ullong;

// The result for two different integer types, one of which is narrower than int.
template <class TypeA, class TypeB>
using promoted =
    typename only_if<!__is_same(TypeA, TypeB) && __is_integral(TypeA) && __is_integral(TypeB) &&
                         (sizeof(TypeA) < sizeof(int) || sizeof(TypeB) < sizeof(int)),
                     decltype(TypeA() + TypeB())>::type;
} // namespace hiplift

HIPLIFT_INTEGERS(long, long, long, min, max)
HIPLIFT_INTEGERS(hiplift::llong, long long, long long, min, max)
HIPLIFT_WITH_UNSIGNED(int, unsigned)
HIPLIFT_WITH_UNSIGNED(long, hiplift::ulong)
HIPLIFT_WITH_UNSIGNED(long long, hiplift::ullong)
HIPLIFT_FLOATS(float, float, float, f)
HIPLIFT_FLOATS(double, double, double, )
HIPLIFT_FLOATS(double, float, double, )
HIPLIFT_FLOATS(double, double, float, )
HIPLIFT_INTEGERS(unsigned, unsigned, unsigned, umin, umax)
HIPLIFT_INTEGERS(hiplift::llong, long long, long long, llmin, llmax)
HIPLIFT_INTEGERS(hiplift::ullong, unsigned long long, unsigned long long, ullmin, ullmax)

// HIP's template for mixed types is an exact match, so it would beat a promotion to int.
template <class TypeA, class TypeB, class Result = hiplift::promoted<TypeA, TypeB>>
HIPLIFT_ON_DEVICE Result(min)(TypeA a, TypeB b) HIPLIFT_RANK {
  return (min)(Result(a), Result(b));
}
template <class TypeA, class TypeB, class Result = hiplift::promoted<TypeA, TypeB>>
HIPLIFT_ON_DEVICE Result(max)(TypeA a, TypeB b) HIPLIFT_RANK {
  return (max)(Result(a), Result(b));
}
}

#undef HIPLIFT_INTEGERS
#undef HIPLIFT_WITH_UNSIGNED
#undef HIPLIFT_FLOATS
#endif
#endif
