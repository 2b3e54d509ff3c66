// PTX's integer arithmetic. It wraps where C++ would overflow.
#ifndef HIPLIFT_PTX_INTEGER_H
#define HIPLIFT_PTX_INTEGER_H
#ifdef __HIP__

#include <hiplift/ptx/register.h>

extern "C++" {
namespace hiplift {
namespace ptx {

template <class T>
using wide = typename std::conditional<
    sizeof(T) == 8,
    typename std::conditional<std::is_signed<T>::value, __int128_t, __uint128_t>::type,
    typename std::conditional<std::is_signed<T>::value, int64_t, uint64_t>::type>::type;

template <class T, if_integer<T> = 0> HIPLIFT_ON_DEVICE reg add(reg a, reg b, modifier how = none) {
  return has(how, sat) ? __builtin_elementwise_add_sat(as<int32_t>(a), as<int32_t>(b))
                       : a.bits + b.bits;
}

template <class T, if_integer<T> = 0> HIPLIFT_ON_DEVICE reg sub(reg a, reg b, modifier how = none) {
  return has(how, sat) ? __builtin_elementwise_sub_sat(as<int32_t>(a), as<int32_t>(b))
                       : a.bits - b.bits;
}

template <class T> HIPLIFT_ON_DEVICE wide<T> product(reg a, reg b) {
  return static_cast<wide<T>>(as<T>(a)) * as<T>(b);
}
template <class T> HIPLIFT_ON_DEVICE reg mul_lo(reg a, reg b) { return a.bits * b.bits; }
template <class T> HIPLIFT_ON_DEVICE reg mul_hi(reg a, reg b) {
  return static_cast<T>(product<T>(a, b) >> width<T>());
}
template <class T> HIPLIFT_ON_DEVICE reg mul_wide(reg a, reg b) { return product<T>(a, b); }
template <class T> HIPLIFT_ON_DEVICE reg mad_lo(reg a, reg b, reg c) {
  return (a.bits * b.bits) + c.bits;
}
template <class T> HIPLIFT_ON_DEVICE reg mad_hi(reg a, reg b, reg c, modifier how = none) {
  return add<T>(mul_hi<T>(a, b), c, how);
}
template <class T> HIPLIFT_ON_DEVICE reg mad_wide(reg a, reg b, reg c) {
  return mul_wide<T>(a, b).bits + c.bits;
}

template <class T> HIPLIFT_ON_DEVICE reg low_24_bits(reg a) {
  return static_cast<T>(a.bits << 8) >> 8;
}
template <class T> HIPLIFT_ON_DEVICE reg mul24_lo(reg a, reg b) {
  return mul_lo<T>(low_24_bits<T>(a), low_24_bits<T>(b));
}
template <class T> HIPLIFT_ON_DEVICE reg mul24_hi(reg a, reg b) {
  return product<T>(low_24_bits<T>(a), low_24_bits<T>(b)) >> 16;
}
template <class T> HIPLIFT_ON_DEVICE reg mad24_lo(reg a, reg b, reg c) {
  return add<T>(mul24_lo<T>(a, b), c);
}
template <class T> HIPLIFT_ON_DEVICE reg mad24_hi(reg a, reg b, reg c, modifier how = none) {
  return add<T>(mul24_hi<T>(a, b), c, how);
}

template <class T> HIPLIFT_ON_DEVICE reg sad(reg a, reg b, reg c) {
  return c.bits + (as<T>(a) < as<T>(b) ? b.bits - a.bits : a.bits - b.bits);
}

template <class T, if_integer<T> = 0> HIPLIFT_ON_DEVICE reg neg(reg a) { return 0 - a.bits; }
template <class T, if_integer<T> = 0> HIPLIFT_ON_DEVICE reg abs(reg a) {
  return as<T>(a) < 0 ? neg<T>(a) : a;
}

// PTX leaves a division by zero to the machine, but does not let it spoil other results.
template <class T, if_integer<T> = 0> HIPLIFT_ON_DEVICE reg div(reg a, reg b) {
  if (!as<T>(b))
    return -1;
  return std::is_signed<T>::value && as<T>(b) == static_cast<T>(-1) ? neg<T>(a)
                                                                    : reg(as<T>(a) / as<T>(b));
}

template <class T> HIPLIFT_ON_DEVICE reg rem(reg a, reg b) {
  return as<T>(b) ? sub<T>(a, mul_lo<T>(div<T>(a, b), b)) : reg(-1);
}

template <class T> HIPLIFT_ON_DEVICE reg rectify(reg a, modifier how) {
  return has(how, relu) && as<T>(a) < 1 ? reg() : a;
}

template <class T, if_integer<T> = 0> HIPLIFT_ON_DEVICE reg min(reg a, reg b, modifier how = none) {
  return rectify<T>(as<T>(a) < as<T>(b) ? as<T>(a) : as<T>(b), how);
}

template <class T, if_integer<T> = 0> HIPLIFT_ON_DEVICE reg max(reg a, reg b, modifier how = none) {
  return rectify<T>(as<T>(a) > as<T>(b) ? as<T>(a) : as<T>(b), how);
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
