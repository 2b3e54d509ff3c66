// PTX's logic, shift and bit-field instructions. Counts past a register's width are defined.
#ifndef HIPLIFT_PTX_BITS_H
#define HIPLIFT_PTX_BITS_H
#ifdef __HIP__

#include <hiplift/ptx/register.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// A predicate is true whatever its bits, as long as one is set.
template <class Type> HIPLIFT_ON_DEVICE uint64_t truth_or_bits(reg a) {
  return static_cast<uint64_t>(as<Type>(a));
}
template <class Type> HIPLIFT_ON_DEVICE reg bit_and(reg a, reg b) {
  return truth_or_bits<Type>(a) & truth_or_bits<Type>(b);
}
template <class Type> HIPLIFT_ON_DEVICE reg bit_or(reg a, reg b) {
  return truth_or_bits<Type>(a) | truth_or_bits<Type>(b);
}
template <class Type> HIPLIFT_ON_DEVICE reg bit_xor(reg a, reg b) {
  return truth_or_bits<Type>(a) ^ truth_or_bits<Type>(b);
}
template <class Type> HIPLIFT_ON_DEVICE reg cnot(reg a) { return !as<Type>(a); }
template <class Type> HIPLIFT_ON_DEVICE reg bit_not(reg a) {
  return std::is_same<Type, bool>::value ? cnot<Type>(a) : reg(~a.bits);
}

template <class Type> HIPLIFT_ON_DEVICE reg lop3(reg a, reg b, reg c, reg table) {
  Type result = 0;
#pragma unroll
  for (unsigned row = 0; row < 8; row++)
    if (table.bits >> row & 1)
      result |= (row & 4 ? a.bits : ~a.bits) & (row & 2 ? b.bits : ~b.bits) &
                (row & 1 ? c.bits : ~c.bits);
  return result;
}

template <class Type> HIPLIFT_ON_DEVICE reg popc(reg a) { return __builtin_popcountg(as<Type>(a)); }
template <class Type> HIPLIFT_ON_DEVICE reg clz(reg a) {
  return __builtin_clzg(as<Type>(a), static_cast<int>(width<Type>()));
}
template <class Type> HIPLIFT_ON_DEVICE reg brev(reg a) {
  return __builtin_elementwise_bitreverse(as<Type>(a));
}

// The highest bit that differs from the sign, or -1.
template <class Type> HIPLIFT_ON_DEVICE reg bfind(reg a) {
  const reg digits =
      std::is_signed<Type>::value && as<Type>(a) < 1 && as<Type>(a) ? reg(~a.bits) : a;
  return width<Type>() - 1 - as<uint32_t>(clz<bits_type<Type>>(digits));
}

template <class Type> HIPLIFT_ON_DEVICE reg bfind_shiftamt(reg a) {
  const uint32_t position = bfind<Type>(a);
  return position == ~0U ? position : width<Type>() - 1 - position;
}

// The position of the `offset`th set bit, upwards or downwards from `base`, or -1.
template <class Type> HIPLIFT_ON_DEVICE reg fns(reg mask, reg base, reg offset) {
  const int step = as<int32_t>(offset) > 0 ? 1 : -1;
  uint32_t left = step > 0 ? offset.bits : 0 - offset.bits;
  if (!left)
    return as<uint32_t>(base) < 32 && (mask.bits >> as<uint32_t>(base) & 1) ? base : reg(-1);
  for (uint32_t position = base; position < 32; position += step)
    if ((mask.bits >> position & 1) && !--left)
      return position;
  return -1;
}

template <class Type> HIPLIFT_ON_DEVICE reg shl(reg a, reg count) {
  return as<uint32_t>(count) < width<Type>()
             ? static_cast<Type>(as<Type>(a) * 1U << as<uint32_t>(count))
             : Type();
}

template <class Type> HIPLIFT_ON_DEVICE reg shr(reg a, reg count) {
  if (as<uint32_t>(count) < width<Type>())
    return as<Type>(a) >> as<uint32_t>(count);
  return std::is_signed<Type>::value ? as<Type>(a) >> (width<Type>() - 1) : 0;
}

HIPLIFT_ON_DEVICE unsigned limit_count(reg count, modifier how) {
  const uint32_t value = count;
  return has(how, wrap) ? value % 32 : value < 32 ? value : 32;
}

template <class Type>
HIPLIFT_ON_DEVICE reg shf_l(reg low, reg high, reg count, modifier how = none) {
  return pack<uint64_t>(vec(low, high)).bits << limit_count(count, how) >> 32;
}

template <class Type>
HIPLIFT_ON_DEVICE reg shf_r(reg low, reg high, reg count, modifier how = none) {
  return pack<uint64_t>(vec(low, high)).bits >> limit_count(count, how);
}

template <class Type> HIPLIFT_ON_DEVICE reg bmsk(reg position, reg length, modifier how = none) {
  return low_bits(~0ULL, limit_count(length, how)) << limit_count(position, how);
}

// Extends the low `length` bits of `a`, signed as `Type` is.
template <class Type> HIPLIFT_ON_DEVICE reg extend(reg a, unsigned length) {
  const unsigned spare = length < width<Type>() ? width<Type>() - length : 0;
  return length ? static_cast<Type>(a.bits << spare) >> spare : 0;
}

template <class Type> HIPLIFT_ON_DEVICE reg szext(reg a, reg length, modifier how = none) {
  return extend<Type>(a, limit_count(length, how));
}

template <class Type> HIPLIFT_ON_DEVICE reg bfe(reg a, reg position, reg length) {
  return extend<Type>(shr<Type>(a, as<uint8_t>(position)), as<uint8_t>(length));
}

template <class Type> HIPLIFT_ON_DEVICE reg bfi(reg field, reg base, reg position, reg length) {
  const Type mask = shl<Type>(low_bits(~0ULL, as<uint8_t>(length)), as<uint8_t>(position));
  return (as<Type>(base) & ~mask) | (as<Type>(shl<Type>(field, as<uint8_t>(position))) & mask);
}

// Each nibble of `selector` picks a byte of `b:a`, or with its top bit that byte's sign.
template <class Type> HIPLIFT_ON_DEVICE reg prmt(reg a, reg b, reg selector) {
  regs<4> bytes;
  for (int i = 0; i < 4; i++) {
    const uint64_t nibble = selector.bits >> (4 * i);
    const int8_t byte = static_cast<int8_t>(pack<uint64_t>(vec(a, b)).bits >> (8 * (nibble & 7)));
    bytes.at[i] = nibble & 8 ? byte >> 7 : byte;
  }
  return pack<Type>(bytes);
}

// A mode is four selectors, of which the low two bits of `c` pick one.
#define HIPLIFT_PTX_PERMUTE(mode, selectors)                                                       \
  template <class Type> HIPLIFT_ON_DEVICE reg prmt_##mode(reg a, reg b, reg c) {                   \
    return prmt<Type>(a, b, uint64_t{selectors} >> (16 * (c.bits & 3)));                           \
  }
HIPLIFT_PTX_PERMUTE(f4e, 0x6543543243213210)
HIPLIFT_PTX_PERMUTE(b4e, 0x0123701267015670)
HIPLIFT_PTX_PERMUTE(rc8, 0x3333222211110000)
HIPLIFT_PTX_PERMUTE(ecl, 0x3333322232113210)
HIPLIFT_PTX_PERMUTE(ecr, 0x3210221011100000)
HIPLIFT_PTX_PERMUTE(rc16, 0x3232101032321010)
#undef HIPLIFT_PTX_PERMUTE

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
