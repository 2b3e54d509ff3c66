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

template <class Floating> constexpr int fraction_bits() { return sizeof(Floating) == 4 ? 23 : 52; }

template <class Floating> constexpr bits_type<Floating> infinity_bits() {
  return (top_bit<Floating>() - 1) >> fraction_bits<Floating>() << fraction_bits<Floating>();
}

// These read bits, so they hold under -ffinite-math-only too.
template <class Floating> HIPLIFT_ANYWHERE bits_type<Floating> magnitude_bits(Floating x) {
  return bits_of(x) & ~top_bit<Floating>();
}
template <class Floating> HIPLIFT_ANYWHERE bool is_negative(Floating x) {
  return bits_of(x) >= top_bit<Floating>();
}
template <class Floating> HIPLIFT_ANYWHERE bool is_nan(Floating x) {
  return magnitude_bits(x) > infinity_bits<Floating>();
}
template <class Floating> HIPLIFT_ANYWHERE bool is_finite(Floating x) {
  return magnitude_bits(x) < infinity_bits<Floating>();
}

// Rounds the true result, given the `nearest` value and any number with the sign of what that
// left out. An `error` that is NaN counts as none.
template <rounding Mode, class Floating, class Error>
HIPLIFT_ANYWHERE Floating redirect(Floating nearest, Error error) {
  if (Mode == rounding::nearest || is_nan(error) || error == 0)
    return nearest;
  const bool outward = is_negative(error) == is_negative(nearest);
  const bool wrong = Mode == rounding::zero  ? !outward
                     : Mode == rounding::odd ? bits_of(nearest) % 2 == 0
                                             : is_negative(error) == (Mode == rounding::down);
  return wrong ? bit_cast<Floating>(outward ? bits_of(nearest) + 1 : bits_of(nearest) - 1)
               : nearest;
}

// Returns a + b - sum exactly, or an infinity of that sign if `sum` overflowed.
template <class Floating>
HIPLIFT_ANYWHERE Floating sum_error(Floating a, Floating b, Floating sum) {
  HIPLIFT_EXACT_ARITHMETIC
  return magnitude_bits(a) >= magnitude_bits(b) ? b - (sum - a) : a - (sum - b);
}

// An exact zero is negative when rounding down, unless both terms are +0.
template <rounding Mode, class Floating>
HIPLIFT_ANYWHERE Floating sign_exact_zero(Floating sum, bool any_negative) {
  return Mode == rounding::down && sum == 0 && any_negative
             ? bit_cast<Floating>(top_bit<Floating>())
             : sum;
}

template <rounding Mode, class Floating> HIPLIFT_ANYWHERE Floating add(Floating a, Floating b) {
  HIPLIFT_EXACT_ARITHMETIC
  const Floating sum = a + b;
  return sign_exact_zero<Mode>(redirect<Mode>(sum, sum_error(a, b, sum)),
                               is_negative(a) || is_negative(b));
}

template <rounding Mode, class Floating>
HIPLIFT_ANYWHERE Floating subtract(Floating a, Floating b) {
  return add<Mode>(a, -b);
}

template <class Floating, rounding Mode> HIPLIFT_ANYWHERE Floating to_floating(double x) {
  const Floating nearest = Floating(x);
  return redirect<Mode>(nearest, x - double(nearest));
}

template <class Floating, rounding Mode, class Int, class = decltype(Int() % 1)>
HIPLIFT_ANYWHERE Floating to_floating(Int x) {
  if (Mode == rounding::nearest)
    return Floating(x);
  if (sizeof(Int) < sizeof(double))
    return to_floating<Floating, Mode>(double(x));
  const Int low = x & Int(0xffffffff);
  constexpr rounding first = sizeof(Floating) == sizeof(double) ? Mode : rounding::odd;
  return to_floating<Floating, Mode>(add<first>(double(x - low), double(low)));
}

// A double as fraction * 2^exponent. Errors are worked out on fractions, where none underflows.
struct scaled {
  int exponent;
  double fraction;
  HIPLIFT_ANYWHERE explicit scaled(double x) { fraction = __builtin_frexp(x, &exponent); }
};

// A double holds a product of floats exactly, and enough of a quotient or root to round it right.
template <rounding Mode> HIPLIFT_ANYWHERE float multiply(float a, float b) {
  HIPLIFT_EXACT_ARITHMETIC
  return Mode == rounding::nearest ? a * b : to_floating<float, Mode>(double(a) * double(b));
}

template <rounding Mode> HIPLIFT_ANYWHERE double multiply(double a, double b) {
  HIPLIFT_EXACT_ARITHMETIC
  const double product = a * b;
  const scaled x(a), y(b);
  const double rounded = __builtin_ldexp(product, -x.exponent - y.exponent);
  return redirect<Mode>(product, __builtin_fma(x.fraction, y.fraction, -rounded));
}

template <rounding Mode> HIPLIFT_ANYWHERE float divide(float a, float b) {
  HIPLIFT_EXACT_ARITHMETIC
  return Mode == rounding::nearest ? a / b : to_floating<float, Mode>(double(a) / double(b));
}

template <rounding Mode> HIPLIFT_ANYWHERE double divide(double a, double b) {
  HIPLIFT_EXACT_ARITHMETIC
  const double quotient = a / b;
  const scaled x(a), y(b);
  const double rounded = __builtin_ldexp(quotient, y.exponent - x.exponent);
  const double rest = __builtin_fma(-rounded, y.fraction, x.fraction);
  return redirect<Mode>(quotient, is_negative(b) ? -rest : rest);
}

template <rounding Mode> HIPLIFT_ANYWHERE float square_root(float a) {
  return Mode == rounding::nearest ? __builtin_sqrtf(a)
                                   : to_floating<float, Mode>(__builtin_sqrt(double(a)));
}

template <rounding Mode> HIPLIFT_ANYWHERE double square_root(double a) {
  const double root = __builtin_sqrt(a);
  const scaled x(root);
  return redirect<Mode>(
      root, __builtin_fma(-x.fraction, x.fraction, __builtin_ldexp(a, -2 * x.exponent)));
}

// Returns a * b + c as a double that rounds to any narrower type as the true result would.
template <rounding Mode> HIPLIFT_ANYWHERE double fused_wide(float a, float b, float c) {
  const double product = multiply<rounding::nearest>(double(a), double(b));
  return sign_exact_zero<Mode>(add<rounding::odd>(product, double(c)),
                               is_negative(product) || is_negative(c));
}

template <rounding Mode> HIPLIFT_ANYWHERE float fused(float a, float b, float c) {
  return Mode == rounding::nearest ? __builtin_fmaf(a, b, c)
                                   : to_floating<float, Mode>(fused_wide<Mode>(a, b, c));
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

template <rounding Mode> HIPLIFT_ANYWHERE double fused(double a, double b, double c) {
  const double nearest = __builtin_fma(a, b, c);
  if (Mode == rounding::nearest || !is_finite(a) || !is_finite(b) || !is_finite(c))
    return nearest;
  const double error = fused_error(a, b, c, nearest);
  return error != 0
             ? redirect<Mode>(nearest, error)
             : sign_exact_zero<Mode>(nearest, is_negative(a) != is_negative(b) || is_negative(c));
}

template <rounding Mode> HIPLIFT_ANYWHERE float to_integral(float x) {
  return Mode == rounding::nearest ? __builtin_rintf(x)
         : Mode == rounding::up    ? __builtin_ceilf(x)
         : Mode == rounding::down  ? __builtin_floorf(x)
                                   : __builtin_truncf(x);
}

template <rounding Mode> HIPLIFT_ANYWHERE double to_integral(double x) {
  return Mode == rounding::nearest ? __builtin_rint(x)
         : Mode == rounding::up    ? __builtin_ceil(x)
         : Mode == rounding::down  ? __builtin_floor(x)
                                   : __builtin_trunc(x);
}

// Saturates. As on NVIDIA's GPUs, NaN gives 0, or the top bit alone if either type has 64 bits.
template <class Int, rounding Mode, class Floating> HIPLIFT_ANYWHERE Int to_integer(Floating x) {
  const Floating whole = to_integral<Mode>(x);
  const bool above = whole >= Floating(highest<Int>()), below = whole <= Floating(lowest<Int>());
  const Int for_nan = sizeof(Floating) == 8 || sizeof(Int) == 8 ? Int(top_bit<Int>()) : Int(0);
  const Int outside = above ? highest<Int>() : below ? lowest<Int>() : for_nan;
  return whole > Floating(lowest<Int>()) && whole < Floating(highest<Int>()) ? Int(whole) : outside;
}

// Clamps to [+0, 1]; NaN gives +0.
template <class Floating> HIPLIFT_ANYWHERE Floating saturate(Floating x) {
  return x > 1 ? Floating(1) : x > 0 ? x : Floating(0);
}

} // namespace hiplift
}

#endif
#endif
