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
template <class Type, class Value, int Size, int Fraction> struct scalar_format {
  using element = Type;
  using value = Value;
  static constexpr int count = 1;
  static constexpr uint64_t sign = 1ULL << (Size - 1), exponent = sign - (1ULL << Fraction);
};

#define HIPLIFT_PTX_ROUNDED(how, function, ...)                                                    \
  (has(how, rz)   ? function<rounding::zero>(__VA_ARGS__)                                          \
   : has(how, rm) ? function<rounding::down>(__VA_ARGS__)                                          \
   : has(how, rp) ? function<rounding::up>(__VA_ARGS__)                                            \
                  : function<rounding::nearest>(__VA_ARGS__))

template <class Type>
struct format : scalar_format<Type, Type, 8 * sizeof(Type), sizeof(Type) == 4 ? 23 : 52> {
  static HIPLIFT_ON_DEVICE Type decode(reg a) { return a; }
  static HIPLIFT_ON_DEVICE reg encode(Type x) { return x; }
  template <rounding Mode, class From> static HIPLIFT_ON_DEVICE Type round(From x) {
    return to_floating<Type, Mode>(x);
  }
  template <class From> static HIPLIFT_ON_DEVICE Type narrow(From x, modifier how) {
    return HIPLIFT_PTX_ROUNDED(how, round, x);
  }
  static HIPLIFT_ON_DEVICE Type fuse(Type x, Type y, Type z, modifier how) {
    return HIPLIFT_PTX_ROUNDED(how, fused, x, y, z);
  }
};

template <class Type> using value_of = typename format<typename format<Type>::element>::value;

template <class Type> HIPLIFT_ON_DEVICE reg flush(reg a, modifier how) {
  return has(how, ftz) && !(a.bits & format<Type>::exponent) ? reg(a.bits & format<Type>::sign) : a;
}

template <class Type> HIPLIFT_ON_DEVICE value_of<Type> read(reg a, modifier how) {
  return format<Type>::decode(flush<Type>(a, how));
}

template <class Type> HIPLIFT_ON_DEVICE reg write(value_of<Type> x, modifier how) {
  if (has(how, sat))
    x = saturate(x);
  if (has(how, relu) && x <= 0)
    x = 0;
  return flush<Type>(format<Type>::encode(x), how);
}

template <class Type>
HIPLIFT_ON_DEVICE value_of<Type> read_element(reg a, int index, modifier how) {
  return read<typename format<Type>::element>(a.bits >> (16 * index), how);
}

// Applies `op` to the values of the operands, or to each of their halves.
template <class Type, class Op, class... Reg>
HIPLIFT_ON_DEVICE reg compute(modifier how, Op op, Reg... operands) {
  using element = typename format<Type>::element;
  const reg low = write<element>(op(read_element<Type>(operands, 0, how)...), how);
  if (format<Type>::count == 1)
    return low;
  return pack<uint32_t>(vec(low, write<element>(op(read_element<Type>(operands, 1, how)...), how)));
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
