// PTX's comparisons and selections.
#ifndef HIPLIFT_PTX_COMPARE_H
#define HIPLIFT_PTX_COMPARE_H
#ifdef __HIP__

#include <hiplift/ptx/real.h>

extern "C++" {
namespace hiplift {
namespace ptx {

template <class Val> HIPLIFT_ON_DEVICE bool holds(Val x, Val y, modifier how) {
  return (has(how, lt) && x < y) || (has(how, eq) && x == y) || (has(how, gt) && x > y) ||
         (has(how, unordered) && (x != x || y != y));
}

// Returns the outcome and its opposite, or for a pair of halves the outcome of each.
template <class Type, if_integer<Type> = 0>
HIPLIFT_ON_DEVICE regs<2> compare(reg a, reg b, modifier how) {
  const bool outcome = holds<Type>(a, b, how);
  return vec(outcome, !outcome);
}

template <class Type, if_real<Type> = 0>
HIPLIFT_ON_DEVICE regs<2> compare(reg a, reg b, modifier how) {
  const bool low = holds(read_element<Type>(a, 0, how), read_element<Type>(b, 0, how), how);
  if (format<Type>::count == 1)
    return vec(low, !low);
  return vec(low, holds(read_element<Type>(a, 1, how), read_element<Type>(b, 1, how), how));
}

HIPLIFT_ON_DEVICE bool combine(bool outcome, bool other, modifier how) {
  if (has(how, with_and))
    return outcome && other;
  return has(how, with_or) ? outcome || other : outcome != other;
}

template <class Type> HIPLIFT_ON_DEVICE regs<2> setp(reg a, reg b, modifier how) {
  return compare<Type>(a, b, how);
}

template <class Type> HIPLIFT_ON_DEVICE regs<2> setp(reg a, reg b, reg c, modifier how) {
  const regs<2> outcomes = compare<Type>(a, b, how);
  return vec(combine(outcomes.at[0], c, how), combine(outcomes.at[1], c, how));
}

// True is all ones in an integer, and 1.0 in a floating-point type.
template <class Target, if_integer<Target> = 0> HIPLIFT_ON_DEVICE reg truth(bool outcome) {
  return outcome ? -1 : 0;
}
template <class Target, if_real<Target> = 0> HIPLIFT_ON_DEVICE reg truth(bool outcome) {
  return format<typename format<Target>::element>::encode(outcome ? 1 : 0);
}

template <class Target, class Type, class... Rest>
HIPLIFT_ON_DEVICE reg set(reg a, reg b, Rest... rest) {
  const regs<2> outcomes = setp<Type>(a, b, rest...);
  const reg low = truth<Target>(outcomes.at[0]);
  return format<Type>::count == 1 ? low : pack<uint32_t>(vec(low, truth<Target>(outcomes.at[1])));
}

template <class Type> HIPLIFT_ON_DEVICE reg selp(reg a, reg b, reg c) {
  return as<bool>(c) ? a : b;
}

template <class Target, class TypeC>
HIPLIFT_ON_DEVICE reg slct(reg a, reg b, reg c, modifier how = none) {
  return selp<Target>(a, b, compare<TypeC>(c, reg(), how | ge));
}

template <class Type> HIPLIFT_ON_DEVICE reg testp_finite(reg a) {
  return __builtin_isfinite(as<Type>(a)) != 0;
}
template <class Type> HIPLIFT_ON_DEVICE reg testp_infinite(reg a) {
  return __builtin_isinf(as<Type>(a)) != 0;
}
template <class Type> HIPLIFT_ON_DEVICE reg testp_number(reg a) {
  return !__builtin_isnan(as<Type>(a));
}
template <class Type> HIPLIFT_ON_DEVICE reg testp_notanumber(reg a) {
  return __builtin_isnan(as<Type>(a)) != 0;
}
template <class Type> HIPLIFT_ON_DEVICE reg testp_subnormal(reg a) {
  return __builtin_issubnormal(as<Type>(a)) != 0;
}
// PTX counts zero as normal.
template <class Type> HIPLIFT_ON_DEVICE reg testp_normal(reg a) {
  return __builtin_isnormal(as<Type>(a)) || as<Type>(a) == 0;
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
