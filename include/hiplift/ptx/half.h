// The 16-bit floating-point types of PTX, and their pairs.
//
// They compute in float, which has over twice their precision, so that a second rounding of a sum
// or product does no harm.
#ifndef HIPLIFT_PTX_HALF_H
#define HIPLIFT_PTX_HALF_H
#ifdef __HIP__

#include <hiplift/numeric/narrow.h>
#include <hiplift/ptx/real.h>

extern "C++" {
namespace hiplift {
namespace ptx {

template <class Type, class Narrow, int Fraction>
struct half_format : scalar_format<Type, float, 16, Fraction> {
  template <rounding Mode, class From>
  static HIPLIFT_ON_DEVICE float round(From x, bool stays_finite) {
    return hiplift::decode<Narrow>(hiplift::encode<Narrow>(x, Mode, stays_finite));
  }
  template <class From, if_real<From> = 0>
  static HIPLIFT_ON_DEVICE float narrow(From x, modifier how) {
    return HIPLIFT_PTX_ROUNDED(how, round, x, has(how, satfinite));
  }
  template <class From, if_integer<From> = 0>
  static HIPLIFT_ON_DEVICE float narrow(From x, modifier how) {
    return narrow(to_floating<double, rounding::odd>(x), how);
  }
};

// The hardware has this type, so the compiler turns the steps through float into its
// instructions.
template <> struct format<f16> : half_format<f16, binary16, 10> {
  static HIPLIFT_ON_DEVICE float decode(reg a) { return bit_cast<_Float16>(as<uint16_t>(a)); }
  static HIPLIFT_ON_DEVICE reg encode(float x) { return bits_of(static_cast<_Float16>(x)); }
  template <class From> static HIPLIFT_ON_DEVICE float narrow(From x, modifier how) {
    const bool is_plain = std::is_same<From, float>::value && !has(how, rz | rm | rp | satfinite);
    return is_plain ? static_cast<_Float16>(x) : half_format::narrow(x, how);
  }
  static HIPLIFT_ON_DEVICE float fuse(float x, float y, float z, modifier) {
    return __builtin_fmaf16(static_cast<_Float16>(x), static_cast<_Float16>(y),
                            static_cast<_Float16>(z));
  }
};

template <> struct format<bf16> : half_format<bf16, bfloat16, 7> {
  static HIPLIFT_ON_DEVICE float decode(reg a) { return reg(a.bits << 16); }
  static HIPLIFT_ON_DEVICE reg encode(float x) {
    return hiplift::encode<bfloat16>(x, rounding::nearest);
  }
  static HIPLIFT_ON_DEVICE float fuse(float x, float y, float z, modifier) {
    return narrow(fused_wide<rounding::nearest>(x, y, z), none);
  }
};

template <class Type> struct pair_format {
  using element = Type;
  static constexpr int count = 2;
};

template <> struct format<f16x2> : pair_format<f16> {};
template <> struct format<bf16x2> : pair_format<bf16> {};

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
