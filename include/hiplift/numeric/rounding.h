// Float and double arithmetic and conversions with a chosen rounding.
//
// No mode register is touched. An operation is rounded to nearest, the sign of its error is found
// exactly, and the result moves by one step if it fell on the wrong side.
#ifndef HIPLIFT_NUMERIC_ROUNDING_H
#define HIPLIFT_NUMERIC_ROUNDING_H
#include <hiplift/numeric/base.h>
#ifdef __cplusplus

// Applies X(suffix, rounding, ...) to each of CUDA's four roundings.
#define HIPLIFT_EACH_ROUNDING(X, ...)                                                              \
  X(rn, hiplift::rounding::nearest, __VA_ARGS__) HIPLIFT_EACH_DIRECTION(X, __VA_ARGS__)
#define HIPLIFT_EACH_DIRECTION(X, ...)                                                             \
  X(rz, hiplift::rounding::zero, __VA_ARGS__)                                                      \
  X(ru, hiplift::rounding::up, __VA_ARGS__) X(rd, hiplift::rounding::down, __VA_ARGS__)

extern "C++" {
namespace hiplift {

// The first four have the values of hipRoundMode. `odd` sets the last bit of an inexact result,
// so that rounding it again to a narrower type is the same as rounding once.
enum class rounding { nearest, zero, up, down, odd };

template <class F> constexpr int fraction_bits() { return sizeof(F) == 4 ? 23 : 52; }

template <class F> constexpr bits_type<F> infinity_bits() {
  return (top_bit<F>() - 1) >> fraction_bits<F>() << fraction_bits<F>();
}

// These read bits, so they hold under -ffinite-math-only too.
template <class F> HIPLIFT_ANYWHERE bits_type<F> magnitude_bits(F x) {
  return bits_of(x) & ~top_bit<F>();
}
template <class F> HIPLIFT_ANYWHERE bool is_negative(F x) { return bits_of(x) >= top_bit<F>(); }
template <class F> HIPLIFT_ANYWHERE bool is_nan(F x) {
  return magnitude_bits(x) > infinity_bits<F>();
}
template <class F> HIPLIFT_ANYWHERE bool is_finite(F x) {
  return magnitude_bits(x) < infinity_bits<F>();
}

// Rounds the true result, given the `nearest` value and any number with the sign of what that
// left out. An `error` that is NaN counts as none.
template <rounding R, class F, class Error> HIPLIFT_ANYWHERE F redirect(F nearest, Error error) {
  if (R == rounding::nearest || is_nan(error) || error == 0)
    return nearest;
  const bool outward = is_negative(error) == is_negative(nearest);
  const bool wrong = R == rounding::zero  ? !outward
                     : R == rounding::odd ? bits_of(nearest) % 2 == 0
                                          : is_negative(error) == (R == rounding::down);
  return wrong ? bit_cast<F>(outward ? bits_of(nearest) + 1 : bits_of(nearest) - 1) : nearest;
}

// Returns a + b - sum exactly, or an infinity of that sign if `sum` overflowed.
template <class F> HIPLIFT_ANYWHERE F sum_error(F a, F b, F sum) {
  HIPLIFT_EXACT_ARITHMETIC
  return magnitude_bits(a) >= magnitude_bits(b) ? b - (sum - a) : a - (sum - b);
}

// An exact zero is negative when rounding down, unless both terms are +0.
template <rounding R, class F> HIPLIFT_ANYWHERE F sign_exact_zero(F sum, bool any_negative) {
  return R == rounding::down && sum == 0 && any_negative ? bit_cast<F>(top_bit<F>()) : sum;
}

template <rounding R, class F> HIPLIFT_ANYWHERE F add(F a, F b) {
  HIPLIFT_EXACT_ARITHMETIC
  const F sum = a + b;
  return sign_exact_zero<R>(redirect<R>(sum, sum_error(a, b, sum)),
                            is_negative(a) || is_negative(b));
}

template <rounding R, class F> HIPLIFT_ANYWHERE F subtract(F a, F b) { return add<R>(a, -b); }

template <class F, rounding R> HIPLIFT_ANYWHERE F to_floating(double x) {
  const F nearest = F(x);
  return redirect<R>(nearest, x - double(nearest));
}

template <class F, rounding R, class Int, class = decltype(Int() % 1)>
HIPLIFT_ANYWHERE F to_floating(Int x) {
  if (R == rounding::nearest)
    return F(x);
  if (sizeof(Int) < sizeof(double))
    return to_floating<F, R>(double(x));
  const Int low = x & Int(0xffffffff);
  constexpr rounding first = sizeof(F) == sizeof(double) ? R : rounding::odd;
  return to_floating<F, R>(add<first>(double(x - low), double(low)));
}

// A double as fraction * 2^exponent. Errors are worked out on fractions, where none underflows.
struct scaled {
  int exponent;
  double fraction;
  HIPLIFT_ANYWHERE explicit scaled(double x) { fraction = __builtin_frexp(x, &exponent); }
};

// A double holds a product of floats exactly, and enough of a quotient or root to round it right.
template <rounding R> HIPLIFT_ANYWHERE float multiply(float a, float b) {
  HIPLIFT_EXACT_ARITHMETIC
  return R == rounding::nearest ? a * b : to_floating<float, R>(double(a) * double(b));
}

template <rounding R> HIPLIFT_ANYWHERE double multiply(double a, double b) {
  HIPLIFT_EXACT_ARITHMETIC
  const double product = a * b;
  const scaled x(a), y(b);
  const double rounded = __builtin_ldexp(product, -x.exponent - y.exponent);
  return redirect<R>(product, __builtin_fma(x.fraction, y.fraction, -rounded));
}

template <rounding R> HIPLIFT_ANYWHERE float divide(float a, float b) {
  HIPLIFT_EXACT_ARITHMETIC
  return R == rounding::nearest ? a / b : to_floating<float, R>(double(a) / double(b));
}

template <rounding R> HIPLIFT_ANYWHERE double divide(double a, double b) {
  HIPLIFT_EXACT_ARITHMETIC
  const double quotient = a / b;
  const scaled x(a), y(b);
  const double rounded = __builtin_ldexp(quotient, y.exponent - x.exponent);
  const double rest = __builtin_fma(-rounded, y.fraction, x.fraction);
  return redirect<R>(quotient, is_negative(b) ? -rest : rest);
}

template <rounding R> HIPLIFT_ANYWHERE float square_root(float a) {
  return R == rounding::nearest ? __builtin_sqrtf(a)
                                : to_floating<float, R>(__builtin_sqrt(double(a)));
}

template <rounding R> HIPLIFT_ANYWHERE double square_root(double a) {
  const double root = __builtin_sqrt(a);
  const scaled x(root);
  return redirect<R>(root,
                     __builtin_fma(-x.fraction, x.fraction, __builtin_ldexp(a, -2 * x.exponent)));
}

// Returns a * b + c as a double that rounds to any narrower type as the true result would.
template <rounding R> HIPLIFT_ANYWHERE double fused_wide(float a, float b, float c) {
  const double product = multiply<rounding::nearest>(double(a), double(b));
  return sign_exact_zero<R>(add<rounding::odd>(product, double(c)),
                            is_negative(product) || is_negative(c));
}

template <rounding R> HIPLIFT_ANYWHERE float fused(float a, float b, float c) {
  return R == rounding::nearest ? __builtin_fmaf(a, b, c)
                                : to_floating<float, R>(fused_wide<R>(a, b, c));
}

// Returns a number with the sign of the terms' exact sum. They are carried into parts that do not
// overlap, so the greatest part that is not zero decides.
HIPLIFT_ANYWHERE double sign_of_sum(double (&terms)[4]) {
  HIPLIFT_EXACT_ARITHMETIC
  for (int next = 1; next < 4; next++)
    for (int part = 0; part < next; part++) {
      const double sum = terms[next] + terms[part];
      terms[part] = sum_error(terms[next], terms[part], sum);
      terms[next] = sum;
    }
  double sign = 0;
  for (const double part : terms)
    sign = part != 0 ? part : sign;
  return sign;
}

// Returns a number with the sign of a * b + c - nearest, for finite a, b and c.
HIPLIFT_ANYWHERE double fused_error(double a, double b, double c, double nearest) {
  HIPLIFT_EXACT_ARITHMETIC
  if (!is_finite(nearest))
    return -nearest;
  // Of a term this many binary places below the other, only the sign matters.
  const int far = 200;
  const scaled x(a), y(b), z(c);
  const int exponent = x.exponent + y.exponent, gap = z.exponent - exponent;
  const double product = x.fraction * y.fraction;
  if (product == 0 || (c != 0 && gap > far))
    return product;
  double terms[] = {__builtin_fma(x.fraction, y.fraction, -product), product,
                    __builtin_ldexp(z.fraction, gap < -far ? -far : gap),
                    -__builtin_ldexp(nearest, -exponent)};
  return sign_of_sum(terms);
}

template <rounding R> HIPLIFT_ANYWHERE double fused(double a, double b, double c) {
  const double nearest = __builtin_fma(a, b, c);
  if (R == rounding::nearest || !is_finite(a) || !is_finite(b) || !is_finite(c))
    return nearest;
  const double error = fused_error(a, b, c, nearest);
  return error != 0
             ? redirect<R>(nearest, error)
             : sign_exact_zero<R>(nearest, is_negative(a) != is_negative(b) || is_negative(c));
}

template <rounding R> HIPLIFT_ANYWHERE float to_integral(float x) {
  return R == rounding::nearest ? __builtin_rintf(x)
         : R == rounding::up    ? __builtin_ceilf(x)
         : R == rounding::down  ? __builtin_floorf(x)
                                : __builtin_truncf(x);
}

template <rounding R> HIPLIFT_ANYWHERE double to_integral(double x) {
  return R == rounding::nearest ? __builtin_rint(x)
         : R == rounding::up    ? __builtin_ceil(x)
         : R == rounding::down  ? __builtin_floor(x)
                                : __builtin_trunc(x);
}

// Saturates. As on NVIDIA's GPUs, NaN gives 0, or the top bit alone if either type has 64 bits.
template <class Int, rounding R, class F> HIPLIFT_ANYWHERE Int to_integer(F x) {
  const F whole = to_integral<R>(x);
  const bool above = whole >= F(highest<Int>()), below = whole <= F(lowest<Int>());
  const Int for_nan = sizeof(F) == 8 || sizeof(Int) == 8 ? Int(top_bit<Int>()) : Int(0);
  const Int outside = above ? highest<Int>() : below ? lowest<Int>() : for_nan;
  return whole > F(lowest<Int>()) && whole < F(highest<Int>()) ? Int(whole) : outside;
}

// Clamps to [+0, 1]; NaN gives +0.
template <class F> HIPLIFT_ANYWHERE F saturate(F x) { return x > 1 ? F(1) : x > 0 ? x : F(0); }

} // namespace hiplift
}

#endif
#endif
