// PTX's `cvt`, from type `S` to type `D`.
#ifndef HIPLIFT_PTX_CONVERT_H
#define HIPLIFT_PTX_CONVERT_H
#ifdef __HIP__

#include <hiplift/ptx/real.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// In a conversion `.ftz` concerns only the side that is a float.
template <class T> HIPLIFT_ON_DEVICE modifier for_side(modifier how) {
  return std::is_same<T, float>::value ? how : static_cast<modifier>(how & ~ftz);
}

template <class T> HIPLIFT_ON_DEVICE T clamp_to(__int128_t value) {
  return value < lowest<T>()    ? lowest<T>()
         : value > highest<T>() ? highest<T>()
                                : static_cast<T>(value);
}

template <class D, class S, if_integer<D> = 0, if_integer<S> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how = none) {
  return has(how, sat) ? clamp_to<D>(as<S>(a)) : static_cast<D>(as<S>(a));
}

template <class D> struct integer_format {
  template <rounding R, class From> static HIPLIFT_ON_DEVICE D round(From x) {
    return to_integer<D, R>(x);
  }
};

template <class D, class S, if_integer<D> = 0, if_real<S> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how) {
  return HIPLIFT_PTX_ROUNDED(how, integer_format<D>::template round, read<S>(a, for_side<S>(how)));
}

template <class D, class S, if_real<D> = 0, if_integer<S> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how = none) {
  return write<D>(format<D>::narrow(as<S>(a), how), for_side<D>(how));
}

// A float with ten bits of fraction.
template <> struct format<tf32> : scalar_format<tf32, float, 32, 23> {
  static HIPLIFT_ON_DEVICE reg encode(float x) { return x; }
  static HIPLIFT_ON_DEVICE float narrow(float x, modifier how) {
    const uint32_t bits = reg(x), unit = 1U << 13;
    const uint32_t bias = has(how, rz) ? 0 : (unit / 2) - (!has(how, rna) && !(bits & unit));
    const uint32_t rounded = (bits + bias) & (0 - unit);
    const bool steps_back = has(how, satfinite) && (rounded & exponent) == exponent;
    return x != x ? x : as<float>(rounded - (steps_back ? unit : 0));
  }
};

template <class D, class S, if_real<D> = 0, if_real<S> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how = none) {
  // The GPU ignores `.ftz` on the way to f16, which shows when a denormal is rounded away from
  // zero.
  value_of<S> x = read<S>(a, std::is_same<D, f16>::value ? none : for_side<S>(how));
  if (has(how, rni))
    x = HIPLIFT_PTX_ROUNDED(how, to_integral, x);
  return write<D>(format<D>::narrow(x, how), for_side<D>(how));
}

template <class D, class S> HIPLIFT_ON_DEVICE reg cvt(reg high, reg low, modifier how = none) {
  using element = typename format<D>::element;
  return pack<uint32_t>(vec(cvt<element, S>(low, how), cvt<element, S>(high, how)));
}

// Shifts `rest` up to make room for the two values, saturated.
template <class D, class S, class Rest = uint32_t>
HIPLIFT_ON_DEVICE reg cvt_pack(reg high, reg low, reg rest = reg()) {
  const uint64_t upper = low_bits(cvt<D, S>(high, sat).bits, width<D>()) | rest.bits << width<D>();
  return low_bits(cvt<D, S>(low, sat).bits, width<D>()) | upper << width<D>();
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
