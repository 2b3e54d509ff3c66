// PTX's logic, shift and bit-field instructions. Counts past a register's width are defined.
#ifndef HIPLIFT_PTX_BITS_H
#define HIPLIFT_PTX_BITS_H
#ifdef __HIP__

#include <hiplift/ptx/register.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// A predicate is true whatever its bits, as long as one is set.
template <class T> HIPLIFT_ON_DEVICE uint64_t truth_or_bits(reg a) {
  return static_cast<uint64_t>(as<T>(a));
}
template <class T> HIPLIFT_ON_DEVICE reg bit_and(reg a, reg b) {
  return truth_or_bits<T>(a) & truth_or_bits<T>(b);
}
template <class T> HIPLIFT_ON_DEVICE reg bit_or(reg a, reg b) {
  return truth_or_bits<T>(a) | truth_or_bits<T>(b);
}
template <class T> HIPLIFT_ON_DEVICE reg bit_xor(reg a, reg b) {
  return truth_or_bits<T>(a) ^ truth_or_bits<T>(b);
}
template <class T> HIPLIFT_ON_DEVICE reg cnot(reg a) { return !as<T>(a); }
template <class T> HIPLIFT_ON_DEVICE reg bit_not(reg a) {
  return std::is_same<T, bool>::value ? cnot<T>(a) : reg(~a.bits);
}

template <class T> HIPLIFT_ON_DEVICE reg lop3(reg a, reg b, reg c, reg table) {
  T result = 0;
#pragma unroll
  for (unsigned row = 0; row < 8; row++)
    if (table.bits >> row & 1)
      result |= (row & 4 ? a.bits : ~a.bits) & (row & 2 ? b.bits : ~b.bits) &
                (row & 1 ? c.bits : ~c.bits);
  return result;
}

template <class T> HIPLIFT_ON_DEVICE reg popc(reg a) { return __builtin_popcountg(as<T>(a)); }
template <class T> HIPLIFT_ON_DEVICE reg clz(reg a) {
  return __builtin_clzg(as<T>(a), static_cast<int>(width<T>()));
}
template <class T> HIPLIFT_ON_DEVICE reg brev(reg a) {
  return __builtin_elementwise_bitreverse(as<T>(a));
}

// The highest bit that differs from the sign, or -1.
template <class T> HIPLIFT_ON_DEVICE reg bfind(reg a) {
  const reg digits = std::is_signed<T>::value && as<T>(a) < 1 && as<T>(a) ? reg(~a.bits) : a;
  return width<T>() - 1 - as<uint32_t>(clz<bits_type<T>>(digits));
}

template <class T> HIPLIFT_ON_DEVICE reg bfind_shiftamt(reg a) {
  const uint32_t position = bfind<T>(a);
  return position == ~0U ? position : width<T>() - 1 - position;
}

// The position of the `offset`th set bit, upwards or downwards from `base`, or -1.
template <class T> HIPLIFT_ON_DEVICE reg fns(reg mask, reg base, reg offset) {
  const int step = as<int32_t>(offset) > 0 ? 1 : -1;
  uint32_t left = step > 0 ? offset.bits : 0 - offset.bits;
  if (!left)
    return as<uint32_t>(base) < 32 && (mask.bits >> as<uint32_t>(base) & 1) ? base : reg(-1);
  for (uint32_t position = base; position < 32; position += step)
    if ((mask.bits >> position & 1) && !--left)
      return position;
  return -1;
}

template <class T> HIPLIFT_ON_DEVICE reg shl(reg a, reg count) {
  return as<uint32_t>(count) < width<T>() ? static_cast<T>(as<T>(a) * 1U << as<uint32_t>(count))
                                          : T();
}

template <class T> HIPLIFT_ON_DEVICE reg shr(reg a, reg count) {
  if (as<uint32_t>(count) < width<T>())
    return as<T>(a) >> as<uint32_t>(count);
  return std::is_signed<T>::value ? as<T>(a) >> (width<T>() - 1) : 0;
}

HIPLIFT_ON_DEVICE unsigned limit_count(reg count, modifier how) {
  const uint32_t value = count;
  return has(how, wrap) ? value % 32 : value < 32 ? value : 32;
}

template <class T> HIPLIFT_ON_DEVICE reg shf_l(reg low, reg high, reg count, modifier how = none) {
  return pack<uint64_t>(vec(low, high)).bits << limit_count(count, how) >> 32;
}

template <class T> HIPLIFT_ON_DEVICE reg shf_r(reg low, reg high, reg count, modifier how = none) {
  return pack<uint64_t>(vec(low, high)).bits >> limit_count(count, how);
}

template <class T> HIPLIFT_ON_DEVICE reg bmsk(reg position, reg length, modifier how = none) {
  return low_bits(~0ULL, limit_count(length, how)) << limit_count(position, how);
}

// Extends the low `length` bits of `a`, signed as `T` is.
template <class T> HIPLIFT_ON_DEVICE reg extend(reg a, unsigned length) {
  const unsigned spare = length < width<T>() ? width<T>() - length : 0;
  return length ? static_cast<T>(a.bits << spare) >> spare : 0;
}

template <class T> HIPLIFT_ON_DEVICE reg szext(reg a, reg length, modifier how = none) {
  return extend<T>(a, limit_count(length, how));
}

template <class T> HIPLIFT_ON_DEVICE reg bfe(reg a, reg position, reg length) {
  return extend<T>(shr<T>(a, as<uint8_t>(position)), as<uint8_t>(length));
}

template <class T> HIPLIFT_ON_DEVICE reg bfi(reg field, reg base, reg position, reg length) {
  const T mask = shl<T>(low_bits(~0ULL, as<uint8_t>(length)), as<uint8_t>(position));
  return (as<T>(base) & ~mask) | (as<T>(shl<T>(field, as<uint8_t>(position))) & mask);
}

// Each nibble of `selector` picks a byte of `b:a`, or with its top bit that byte's sign.
template <class T> HIPLIFT_ON_DEVICE reg prmt(reg a, reg b, reg selector) {
  regs<4> bytes;
  for (int i = 0; i < 4; i++) {
    const uint64_t nibble = selector.bits >> (4 * i);
    const int8_t byte = static_cast<int8_t>(pack<uint64_t>(vec(a, b)).bits >> (8 * (nibble & 7)));
    bytes.at[i] = nibble & 8 ? byte >> 7 : byte;
  }
  return pack<T>(bytes);
}

// A mode is four selectors, of which the low two bits of `c` pick one.
#define HIPLIFT_PTX_PERMUTE(mode, selectors)                                                       \
  template <class T> HIPLIFT_ON_DEVICE reg prmt_##mode(reg a, reg b, reg c) {                      \
    return prmt<T>(a, b, uint64_t{selectors} >> (16 * (c.bits & 3)));                              \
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
