// PTX's `cvt`, from type `S` to type `D`.
#ifndef HIPLIFT_PTX_CONVERT_H
#define HIPLIFT_PTX_CONVERT_H
#ifdef __HIP__

#include <hiplift/ptx/real.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// In a conversion `.ftz` concerns only the side that is a float.
template <class Type> HIPLIFT_ON_DEVICE modifier for_side(modifier how) {
  return std::is_same<Type, float>::value ? how : static_cast<modifier>(how & ~ftz);
}

template <class Type> HIPLIFT_ON_DEVICE Type clamp_to(__int128_t value) {
  return value < lowest<Type>()    ? lowest<Type>()
         : value > highest<Type>() ? highest<Type>()
                                   : static_cast<Type>(value);
}

template <class Target, class Source, if_integer<Target> = 0, if_integer<Source> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how = none) {
  return has(how, sat) ? clamp_to<Target>(as<Source>(a)) : static_cast<Target>(as<Source>(a));
}

template <class Target> struct integer_format {
  template <rounding Mode, class From> static HIPLIFT_ON_DEVICE Target round(From x) {
    return to_integer<Target, Mode>(x);
  }
};

template <class Target, class Source, if_integer<Target> = 0, if_real<Source> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how) {
  return HIPLIFT_PTX_ROUNDED(how, integer_format<Target>::template round,
                             read<Source>(a, for_side<Source>(how)));
}

template <class Target, class Source, if_real<Target> = 0, if_integer<Source> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how = none) {
  return write<Target>(format<Target>::narrow(as<Source>(a), how), for_side<Target>(how));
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

template <class Target, class Source, if_real<Target> = 0, if_real<Source> = 0>
HIPLIFT_ON_DEVICE reg cvt(reg a, modifier how = none) {
  // The GPU ignores `.ftz` on the way to f16, which shows when a denormal is rounded away from
  // zero.
  value_of<Source> x =
      read<Source>(a, std::is_same<Target, f16>::value ? none : for_side<Source>(how));
  if (has(how, rni))
    x = HIPLIFT_PTX_ROUNDED(how, to_integral, x);
  return write<Target>(format<Target>::narrow(x, how), for_side<Target>(how));
}

template <class Target, class Source>
HIPLIFT_ON_DEVICE reg cvt(reg high, reg low, modifier how = none) {
  using element = typename format<Target>::element;
  return pack<uint32_t>(vec(cvt<element, Source>(low, how), cvt<element, Source>(high, how)));
}

// Shifts `rest` up to make room for the two values, saturated.
template <class Target, class Source, class Rest = uint32_t>
HIPLIFT_ON_DEVICE reg cvt_pack(reg high, reg low, reg rest = reg()) {
  const uint64_t upper =
      low_bits(cvt<Target, Source>(high, sat).bits, width<Target>()) | rest.bits << width<Target>();
  return low_bits(cvt<Target, Source>(low, sat).bits, width<Target>()) | upper << width<Target>();
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
