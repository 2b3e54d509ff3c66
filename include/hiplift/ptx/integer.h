// PTX's integer arithmetic. It wraps where C++ would overflow.
#ifndef HIPLIFT_PTX_INTEGER_H
#define HIPLIFT_PTX_INTEGER_H
#ifdef __HIP__

#include <hiplift/ptx/register.h>

extern "C++" {
namespace hiplift {
namespace ptx {

template <class Type>
using wide = typename std::conditional<
    sizeof(Type) == 8,
    typename std::conditional<std::is_signed<Type>::value, __int128_t, __uint128_t>::type,
    typename std::conditional<std::is_signed<Type>::value, int64_t, uint64_t>::type>::type;

template <class Type, if_integer<Type> = 0>
HIPLIFT_ON_DEVICE reg add(reg a, reg b, modifier how = none) {
  return has(how, sat) ? __builtin_elementwise_add_sat(as<int32_t>(a), as<int32_t>(b))
                       : a.bits + b.bits;
}

template <class Type, if_integer<Type> = 0>
HIPLIFT_ON_DEVICE reg sub(reg a, reg b, modifier how = none) {
  return has(how, sat) ? __builtin_elementwise_sub_sat(as<int32_t>(a), as<int32_t>(b))
                       : a.bits - b.bits;
}

template <class Type> HIPLIFT_ON_DEVICE wide<Type> product(reg a, reg b) {
  return static_cast<wide<Type>>(as<Type>(a)) * as<Type>(b);
}
template <class Type> HIPLIFT_ON_DEVICE reg mul_lo(reg a, reg b) { return a.bits * b.bits; }
template <class Type> HIPLIFT_ON_DEVICE reg mul_hi(reg a, reg b) {
  return static_cast<Type>(product<Type>(a, b) >> width<Type>());
}
template <class Type> HIPLIFT_ON_DEVICE reg mul_wide(reg a, reg b) { return product<Type>(a, b); }
template <class Type> HIPLIFT_ON_DEVICE reg mad_lo(reg a, reg b, reg c) {
  return (a.bits * b.bits) + c.bits;
}
template <class Type> HIPLIFT_ON_DEVICE reg mad_hi(reg a, reg b, reg c, modifier how = none) {
  return add<Type>(mul_hi<Type>(a, b), c, how);
}
template <class Type> HIPLIFT_ON_DEVICE reg mad_wide(reg a, reg b, reg c) {
  return mul_wide<Type>(a, b).bits + c.bits;
}

template <class Type> HIPLIFT_ON_DEVICE reg low_24_bits(reg a) {
  return static_cast<Type>(a.bits << 8) >> 8;
}
template <class Type> HIPLIFT_ON_DEVICE reg mul24_lo(reg a, reg b) {
  return mul_lo<Type>(low_24_bits<Type>(a), low_24_bits<Type>(b));
}
template <class Type> HIPLIFT_ON_DEVICE reg mul24_hi(reg a, reg b) {
  return product<Type>(low_24_bits<Type>(a), low_24_bits<Type>(b)) >> 16;
}
template <class Type> HIPLIFT_ON_DEVICE reg mad24_lo(reg a, reg b, reg c) {
  return add<Type>(mul24_lo<Type>(a, b), c);
}
template <class Type> HIPLIFT_ON_DEVICE reg mad24_hi(reg a, reg b, reg c, modifier how = none) {
  return add<Type>(mul24_hi<Type>(a, b), c, how);
}

template <class Type> HIPLIFT_ON_DEVICE reg sad(reg a, reg b, reg c) {
  return c.bits + (as<Type>(a) < as<Type>(b) ? b.bits - a.bits : a.bits - b.bits);
}

template <class Type, if_integer<Type> = 0> HIPLIFT_ON_DEVICE reg neg(reg a) { return 0 - a.bits; }
template <class Type, if_integer<Type> = 0> HIPLIFT_ON_DEVICE reg abs(reg a) {
  return as<Type>(a) < 0 ? neg<Type>(a) : a;
}

// PTX leaves a division by zero to the machine, but does not let it spoil other results.
template <class Type, if_integer<Type> = 0> HIPLIFT_ON_DEVICE reg div(reg a, reg b) {
  if (!as<Type>(b))
    return -1;
  return std::is_signed<Type>::value && as<Type>(b) == static_cast<Type>(-1)
             ? neg<Type>(a)
             : reg(as<Type>(a) / as<Type>(b));
}

template <class Type> HIPLIFT_ON_DEVICE reg rem(reg a, reg b) {
  return as<Type>(b) ? sub<Type>(a, mul_lo<Type>(div<Type>(a, b), b)) : reg(-1);
}

template <class Type> HIPLIFT_ON_DEVICE reg rectify(reg a, modifier how) {
  return has(how, relu) && as<Type>(a) < 1 ? reg() : a;
}

template <class Type, if_integer<Type> = 0>
HIPLIFT_ON_DEVICE reg min(reg a, reg b, modifier how = none) {
  return rectify<Type>(as<Type>(a) < as<Type>(b) ? as<Type>(a) : as<Type>(b), how);
}

template <class Type, if_integer<Type> = 0>
HIPLIFT_ON_DEVICE reg max(reg a, reg b, modifier how = none) {
  return rectify<Type>(as<Type>(a) > as<Type>(b) ? as<Type>(a) : as<Type>(b), how);
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
