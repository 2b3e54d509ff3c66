// Encodes and decodes the floating-point formats of 16 bits and fewer.
#ifndef HIPLIFT_NUMERIC_NARROW_H
#define HIPLIFT_NUMERIC_NARROW_H
#include <hiplift/numeric/rounding.h>
#ifdef __cplusplus

extern "C++" {
namespace hiplift {

// A sign, an exponent and a fraction. The top `Reserved` magnitudes are not finite: if there are
// several, the first is infinity, and the others are NaN.
template <int Exponent, int Fraction, unsigned Reserved> struct float_format {
  enum : int { fraction = Fraction, least_exponent = 2 - (1 << (Exponent - 1)) };
  enum : unsigned {
    sign = 1U << (Exponent + Fraction),
    nan = sign - 1,
    greatest = nan - Reserved,
    has_infinity = Reserved >= 2,
    overflow = Reserved ? greatest + 1 : greatest,
  };
};

typedef float_format<5, 10, 1024> binary16;
typedef float_format<8, 7, 128> bfloat16;
typedef float_format<5, 2, 4> e5m2;
typedef float_format<4, 3, 1> e4m3;
typedef float_format<3, 2, 0> e3m2;
typedef float_format<2, 3, 0> e2m3;
typedef float_format<2, 1, 0> e2m1;

// Rounds a finite magnitude to nearest, or else outward or inward. The result may pass
// `greatest`.
template <class Format, class Floating>
HIPLIFT_ANYWHERE unsigned round_magnitude(bits_type<Floating> bits, bool nearest, bool outward) {
  typedef bits_type<Floating> word;
  const int width = fraction_bits<Floating>(), bias = int(infinity_bits<Floating>() >> width) / 2;
  const int field = bits >> width ? int(bits >> width) : 1;
  const word significand = bits - (word(field - 1) << width);
  const int above_least = field - bias - Format::least_exponent;
  const int dropped = width - Format::fraction - (above_least < 0 ? above_least : 0);
  const int shift = dropped < width + 2 ? dropped : width + 2;
  const word mask = (word(1) << shift) - 1;
  const word carry = nearest ? mask / 2 + (significand >> shift & 1) : outward ? mask : 0;
  return unsigned((significand + carry) >> shift) +
         (unsigned(above_least > 0 ? above_least : 0) << Format::fraction);
}

// Returns the bits of `x` in `Format`. With `finite`, infinities and overflows become the
// greatest number. A format without NaN gives its greatest number for one.
template <class Format, class Floating>
HIPLIFT_ANYWHERE unsigned encode(Floating x, rounding mode, bool finite = false) {
  if (is_nan(x))
    return Format::nan;
  const bool nearest = mode == rounding::nearest;
  const bool outward = mode == (is_negative(x) ? rounding::down : rounding::up);
  const bool overflows = !finite && (nearest || outward || !is_finite(x));
  const unsigned limit = overflows ? Format::overflow : Format::greatest;
  const unsigned magnitude = round_magnitude<Format, Floating>(magnitude_bits(x), nearest, outward);
  return (is_negative(x) ? unsigned(Format::sign) : 0) | (magnitude < limit ? magnitude : limit);
}

template <class Format> HIPLIFT_ANYWHERE float decode(unsigned bits) {
  const unsigned magnitude = bits & Format::nan;
  const unsigned sign = bits & Format::sign ? top_bit<float>() : 0;
  if (magnitude > Format::greatest) {
    const bool infinite = Format::has_infinity && magnitude == Format::overflow;
    return bit_cast<float>(infinite ? sign | infinity_bits<float>() : ~top_bit<float>());
  }
  const unsigned field = magnitude >> Format::fraction, steps = field ? field - 1 : 0;
  const float value = __builtin_ldexpf(float(magnitude - (steps << Format::fraction)),
                                       int(steps) + Format::least_exponent - Format::fraction);
  return bit_cast<float>(sign | bits_of(value));
}

// The scale format: an unsigned power of two, 2^(bits - 127), with 0xff for NaN.
struct e8m0 {};

template <> HIPLIFT_ANYWHERE float decode<e8m0>(unsigned bits) {
  return bit_cast<float>(bits == 0xff ? ~top_bit<float>() : bits ? bits << 23 : 1U << 22);
}

// Ignores the sign, and rounds up or else toward zero.
HIPLIFT_ANYWHERE unsigned encode_scale(double x, bool up, bool finite) {
  const int width = fraction_bits<double>(), limit = finite && !is_nan(x) ? 0xfe : 0xff;
  const bool inexact = bits_of(x) << (64 - width) != 0;
  const int bits = int(magnitude_bits(x) >> width) - 1023 + 127 + (up && inexact);
  return unsigned(bits < 0 ? 0 : bits < limit ? bits : limit);
}

} // namespace hiplift
}

#endif
#endif
