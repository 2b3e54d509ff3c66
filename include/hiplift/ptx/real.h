// How floating-point instructions read and write registers, with `.ftz`, `.sat` and `.relu`.
#ifndef HIPLIFT_PTX_REAL_H
#define HIPLIFT_PTX_REAL_H
#ifdef __HIP__

#include <hiplift/numeric/rounding.h>
#include <hiplift/ptx/register.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// `value` is the type in which to compute, and `element` the type of each of `count` packed
// values.
template <class T, class Value, int Size, int Fraction> struct scalar_format {
  using element = T;
  using value = Value;
  static constexpr int count = 1;
  static constexpr uint64_t sign = 1ULL << (Size - 1), exponent = sign - (1ULL << Fraction);
};

#define HIPLIFT_PTX_ROUNDED(how, function, ...)                                                    \
  (has(how, rz)   ? function<rounding::zero>(__VA_ARGS__)                                          \
   : has(how, rm) ? function<rounding::down>(__VA_ARGS__)                                          \
   : has(how, rp) ? function<rounding::up>(__VA_ARGS__)                                            \
                  : function<rounding::nearest>(__VA_ARGS__))

template <class T> struct format : scalar_format<T, T, 8 * sizeof(T), sizeof(T) == 4 ? 23 : 52> {
  static HIPLIFT_ON_DEVICE T decode(reg a) { return a; }
  static HIPLIFT_ON_DEVICE reg encode(T x) { return x; }
  template <rounding R, class From> static HIPLIFT_ON_DEVICE T round(From x) {
    return to_floating<T, R>(x);
  }
  template <class From> static HIPLIFT_ON_DEVICE T narrow(From x, modifier how) {
    return HIPLIFT_PTX_ROUNDED(how, round, x);
  }
  static HIPLIFT_ON_DEVICE T fuse(T x, T y, T z, modifier how) {
    return HIPLIFT_PTX_ROUNDED(how, fused, x, y, z);
  }
};

template <class T> using value_of = typename format<typename format<T>::element>::value;

template <class T> HIPLIFT_ON_DEVICE reg flush(reg a, modifier how) {
  return has(how, ftz) && !(a.bits & format<T>::exponent) ? reg(a.bits & format<T>::sign) : a;
}

template <class T> HIPLIFT_ON_DEVICE value_of<T> read(reg a, modifier how) {
  return format<T>::decode(flush<T>(a, how));
}

template <class T> HIPLIFT_ON_DEVICE reg write(value_of<T> x, modifier how) {
  if (has(how, sat))
    x = saturate(x);
  if (has(how, relu) && x <= 0)
    x = 0;
  return flush<T>(format<T>::encode(x), how);
}

template <class T> HIPLIFT_ON_DEVICE value_of<T> read_element(reg a, int index, modifier how) {
  return read<typename format<T>::element>(a.bits >> (16 * index), how);
}

// Applies `op` to the values of the operands, or to each of their halves.
template <class T, class Op, class... Reg>
HIPLIFT_ON_DEVICE reg compute(modifier how, Op op, Reg... operands) {
  using element = typename format<T>::element;
  const reg low = write<element>(op(read_element<T>(operands, 0, how)...), how);
  if (format<T>::count == 1)
    return low;
  return pack<uint32_t>(vec(low, write<element>(op(read_element<T>(operands, 1, how)...), how)));
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
