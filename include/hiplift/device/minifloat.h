// The classes and conversion functions behind the formats of 8, 6 and 4 bits.
//
// HIP's own OCP types do not exist in gfx942 code. Elsewhere they turn some tiny numbers into
// larger ones, and do not saturate infinity.
#ifndef HIPLIFT_DEVICE_MINIFLOAT_H
#define HIPLIFT_DEVICE_MINIFLOAT_H
#include <hiplift/device/bf16.h>
#ifdef HIPLIFT_HAS_BF16

extern "C++" {
namespace hiplift {
namespace mini {

// The exact value of each kind of operand, or for a 64-bit integer one that rounds alike.
HIPLIFT_ANYWHERE float value_of(float x) { return x; }
HIPLIFT_ANYWHERE double value_of(double x) { return x; }
HIPLIFT_ANYWHERE float value_of(__half x) { return halves::widen(x); }
HIPLIFT_ANYWHERE float value_of(__hip_bfloat16 x) { return halves::widen(x); }
template <class Int, class = typename only_if<!__is_class(Int)>::type, class = decltype(Int() % 1)>
HIPLIFT_ANYWHERE float value_of(Int x) {
  return to_floating<float, rounding::odd>(+x);
}

// Constructors saturate. They round to nearest, except that a scale rounds up.
template <class Format, class Floating> HIPLIFT_ANYWHERE unsigned construct(Format, Floating x) {
  return encode<Format>(x, rounding::nearest, true);
}
template <class Floating> HIPLIFT_ANYWHERE unsigned construct(e8m0, Floating x) {
  return encode_scale(x, true, true);
}

// `Count` values that take `Bits` bits each.
template <class Format, unsigned Bits, unsigned Count> struct packed {
  typedef typename unsigned_of<(Bits * Count + 7) / 8>::type storage;
  storage __x;

protected:
  template <class Type> static HIPLIFT_ANYWHERE storage pack(Type x) {
    return storage(construct(Format(), value_of(x)));
  }
  template <class Type, class... Rest> static HIPLIFT_ANYWHERE storage pack(Type x, Rest... rest) {
    return storage(pack(x) | pack(rest...) << Bits);
  }
  HIPLIFT_ANYWHERE float at(unsigned index) const {
    return decode<Format>(unsigned(__x) >> (Bits * index) & ((1U << Bits) - 1));
  }
};

template <class Format, unsigned Bits> struct single : packed<Format, Bits, 1> {
  single() = default;
  template <class Type, class = decltype(value_of(Type()))>
  HIPLIFT_ANYWHERE explicit single(Type x) {
    this->__x = this->pack(x);
  }

  HIPLIFT_ANYWHERE explicit operator float() const { return this->at(0); }
  HIPLIFT_ANYWHERE explicit operator double() const { return this->at(0); }
  HIPLIFT_ANYWHERE explicit operator bool() const { return magnitude_bits(this->at(0)) != 0; }
  HIPLIFT_ANYWHERE explicit operator __half() const { return __float2half(this->at(0)); }
  HIPLIFT_ANYWHERE explicit operator __hip_bfloat16() const {
    return halves::from_bits<__hip_bfloat16>(bits_of(this->at(0)) >> 16);
  }
  template <class Int, class = typename only_if<!__is_class(Int)>::type,
            class = decltype(Int() % 1)>
  HIPLIFT_ANYWHERE explicit operator Int() const {
    return to_integer<Int, rounding::zero>(this->at(0));
  }
};

template <class Format, unsigned Bits> struct pair : packed<Format, Bits, 2> {
  pair() = default;
  HIPLIFT_ANYWHERE explicit pair(float2 v) { this->__x = this->pack(v.x, v.y); }
  HIPLIFT_ANYWHERE explicit pair(double2 v) { this->__x = this->pack(v.x, v.y); }
  HIPLIFT_ANYWHERE explicit pair(__half2 v) { this->__x = this->pack(v.x, v.y); }
  HIPLIFT_ANYWHERE explicit pair(__hip_bfloat162 v) { this->__x = this->pack(v.x, v.y); }

  HIPLIFT_ANYWHERE explicit operator float2() const { return {this->at(0), this->at(1)}; }
  HIPLIFT_ANYWHERE explicit operator __half2() const {
    return __floats2half2_rn(this->at(0), this->at(1));
  }
  HIPLIFT_ANYWHERE explicit operator __hip_bfloat162() const {
    return __floats2bfloat162_rn(this->at(0), this->at(1));
  }
};

template <class Format, unsigned Bits> struct quad : packed<Format, Bits, 4> {
  quad() = default;
  HIPLIFT_ANYWHERE explicit quad(float4 v) { this->__x = this->pack(v.x, v.y, v.z, v.w); }
  // For double4, double4_16a and double4_32a.
  template <class Vector, class = decltype(Vector().w)> HIPLIFT_ANYWHERE explicit quad(Vector v) {
    this->__x = this->pack(v.x, v.y, v.z, v.w);
  }
  HIPLIFT_ANYWHERE explicit quad(__half2 low, __half2 high) {
    this->__x = this->pack(low.x, low.y, high.x, high.y);
  }
  HIPLIFT_ANYWHERE explicit quad(__hip_bfloat162 low, __hip_bfloat162 high) {
    this->__x = this->pack(low.x, low.y, high.x, high.y);
  }

  HIPLIFT_ANYWHERE explicit operator float4() const {
    return {this->at(0), this->at(1), this->at(2), this->at(3)};
  }
};

} // namespace mini
} // namespace hiplift
}

// They are classes and not aliases, since programs declare them ahead.
#define HIPLIFT_MINI_CLASS(name, base, format, bits)                                               \
  struct name : hiplift::mini::base<hiplift::format, bits> {                                       \
    using base::base;                                                                              \
  };
#define HIPLIFT_MINI_CLASSES(family, format, bits)                                                 \
  HIPLIFT_MINI_CLASS(hiplift_##family##_##format, single, format, bits)                            \
  HIPLIFT_MINI_CLASS(hiplift_##family##x2_##format, pair, format, bits)                            \
  HIPLIFT_MINI_CLASS(hiplift_##family##x4_##format, quad, format, bits)

// Defines the conversions from one type, and from its pair. `Raw` and `RawPair` are the parameters,
// `Type` and `Pair` what they hold, and `A` and `B` the options of hiplift::mini::to_FAMILY.
#define HIPLIFT_MINI_FROM(one, two, Raw, RawPair, Type, Pair, family, bits, TypeA, TypeB)          \
  HIPLIFT_ANYWHERE unsigned char hiplift_cvt_##one##_to_##family(Raw x, TypeA a, TypeB b) {        \
    const Type value = x;                                                                          \
    return static_cast<unsigned char>(                                                             \
        hiplift::mini::to_##family(hiplift::mini::value_of(value), a, b));                         \
  }                                                                                                \
  HIPLIFT_ANYWHERE hiplift::unsigned_of<(bits) / 4>::type hiplift_cvt_##two##_to_##family##x2(     \
      RawPair x, TypeA a, TypeB b) {                                                               \
    const Pair pair = x;                                                                           \
    return hiplift::unsigned_of<(bits) / 4>::type(hiplift_cvt_##one##_to_##family(pair.x, a, b) |  \
                                                  hiplift_cvt_##one##_to_##family(pair.y, a, b)    \
                                                      << (bits));                                  \
  }
#define HIPLIFT_MINI_ENCODERS(bfloat16_pair, ...)                                                  \
  HIPLIFT_MINI_FROM(float, float2, float, float2, float, float2, __VA_ARGS__)                      \
  HIPLIFT_MINI_FROM(double, double2, double, double2, double, double2, __VA_ARGS__)                \
  HIPLIFT_MINI_FROM(bfloat16raw, bfloat16_pair, __hip_bfloat16_raw, __hip_bfloat162_raw,           \
                    __hip_bfloat16, __hip_bfloat162, __VA_ARGS__)

// Defines all conversions of a family that has hiplift::mini::to_FAMILY and from_FAMILY.
#define HIPLIFT_MINI_CONVERSIONS(family, bits, TypeA, TypeB)                                       \
  HIPLIFT_MINI_ENCODERS(bfloat16raw2, family, bits, TypeA, TypeB)                                  \
  HIPLIFT_MINI_FROM(halfraw, halfraw2, hiplift_half_raw, hiplift_half2_raw, __half, __half2,       \
                    family, bits, TypeA, TypeB)                                                    \
  HIPLIFT_ANYWHERE hiplift_half_raw hiplift_cvt_##family##_to_halfraw(                             \
      unsigned char x, __hip_##family##_interpretation_t format) {                                 \
    return __float2half(hiplift::mini::from_##family(x, format));                                  \
  }                                                                                                \
  HIPLIFT_ANYWHERE hiplift_half2_raw hiplift_cvt_##family##x2_to_halfraw2(                         \
      hiplift::unsigned_of<(bits) / 4>::type x, __hip_##family##_interpretation_t format) {        \
    return __floats2half2_rn(hiplift::mini::from_##family(x, format),                              \
                             hiplift::mini::from_##family(x >> (bits), format));                   \
  }

#endif
#endif
