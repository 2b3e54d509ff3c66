// PTX's floating-point arithmetic. The `.approx` forms are at least as accurate as PTX promises.
#ifndef HIPLIFT_PTX_FLOAT_H
#define HIPLIFT_PTX_FLOAT_H
#ifdef __HIP__

#include <hiplift/ptx/real.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// The hardware's estimates flush denormals, so they are just what `.approx.ftz.f32` asks for.
template <class Type> HIPLIFT_ON_DEVICE bool is_estimate(modifier how) {
  return std::is_same<Type, float>::value && has(how, approx) && has(how, ftz);
}

#define HIPLIFT_PTX_UNARY(name, estimate, result)                                                  \
  template <class Type, if_real<Type> = 0>                                                         \
  HIPLIFT_ON_DEVICE reg name(reg a, modifier how = none) {                                         \
    using Val = value_of<Type>;                                                                    \
    if (is_estimate<Type>(how))                                                                    \
      return estimate(as<float>(a));                                                               \
    return compute<Type>(how, [=](Val x) -> Val { return result; }, a);                            \
  }
#define HIPLIFT_PTX_BINARY(name, result)                                                           \
  template <class Type, if_real<Type> = 0>                                                         \
  HIPLIFT_ON_DEVICE reg name(reg a, reg b, modifier how = none) {                                  \
    using Val = value_of<Type>;                                                                    \
    return compute<Type>(how, [=](Val x, Val y) -> Val { return result; }, a, b);                  \
  }

// Unlike C's fmin() and fmax(), this puts -0 below +0.
template <class Val> HIPLIFT_ON_DEVICE Val extreme(Val x, Val y, bool is_minimum, modifier how) {
  if (x != x || y != y)
    return has(how, keep_nan) == (x != x) ? x : y;
  const bool is_below = x == y ? __builtin_signbit(x) : x < y;
  return is_below == is_minimum ? x : y;
}

template <class Val>
HIPLIFT_ON_DEVICE Val signed_extreme(Val x, Val y, bool is_minimum, modifier how) {
  if (!has(how, xorsign))
    return extreme(x, y, is_minimum, how);
  const Val size =
      extreme(__builtin_elementwise_abs(x), __builtin_elementwise_abs(y), is_minimum, how);
  return __builtin_signbit(x) == __builtin_signbit(y) ? size : -size;
}

HIPLIFT_PTX_BINARY(add, HIPLIFT_PTX_ROUNDED(how, hiplift::add, x, y))
HIPLIFT_PTX_BINARY(sub, HIPLIFT_PTX_ROUNDED(how, subtract, x, y))
HIPLIFT_PTX_BINARY(mul, HIPLIFT_PTX_ROUNDED(how, multiply, x, y))
HIPLIFT_PTX_BINARY(div, is_estimate<Type>(how) ? x *__builtin_amdgcn_rcpf(y)
                                               : HIPLIFT_PTX_ROUNDED(how, divide, x, y))
HIPLIFT_PTX_BINARY(min, signed_extreme(x, y, true, how))
HIPLIFT_PTX_BINARY(max, signed_extreme(x, y, false, how))
HIPLIFT_PTX_BINARY(copysign, __builtin_elementwise_copysign(y, x))

HIPLIFT_PTX_UNARY(rcp, __builtin_amdgcn_rcpf, HIPLIFT_PTX_ROUNDED(how, divide, Val(1), x))
HIPLIFT_PTX_UNARY(sqrt, __builtin_amdgcn_sqrtf, HIPLIFT_PTX_ROUNDED(how, square_root, x))
HIPLIFT_PTX_UNARY(rsqrt, __builtin_amdgcn_rsqf,
                  sizeof x == sizeof(float) ? ::rsqrtf(x) : ::rsqrt(static_cast<double>(x)))
HIPLIFT_PTX_UNARY(lg2, __builtin_amdgcn_logf, __builtin_log2f(x))
HIPLIFT_PTX_UNARY(ex2, __builtin_amdgcn_exp2f, __builtin_exp2f(x))
HIPLIFT_PTX_UNARY(sin, __sinf, __sinf(x))
HIPLIFT_PTX_UNARY(cos, __cosf, __cosf(x))
HIPLIFT_PTX_UNARY(tanh, ::tanhf, ::tanhf(x))
HIPLIFT_PTX_UNARY(abs, __builtin_fabsf, __builtin_elementwise_abs(x))
HIPLIFT_PTX_UNARY(neg, -, -x)
#undef HIPLIFT_PTX_UNARY
#undef HIPLIFT_PTX_BINARY

template <class Type> HIPLIFT_ON_DEVICE reg fma(reg a, reg b, reg c, modifier how = none) {
  using Val = value_of<Type>;
  return compute<Type>(
      how,
      [=](Val x, Val y, Val z) {
        return format<typename format<Type>::element>::fuse(x, y, z, how);
      },
      a, b, c);
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
