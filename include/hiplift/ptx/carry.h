// PTX's extended-precision arithmetic.
#ifndef HIPLIFT_PTX_CARRY_H
#define HIPLIFT_PTX_CARRY_H
#ifdef __HIP__

#include <hiplift/ptx/integer.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// The thread's carry flag. Big-integer code sets it in one statement and reads it in the next,
// often in another function, and shared memory is the only place where a thread can keep a
// variable that both see. Once a chain is inlined the optimiser passes the flag in registers, and
// drops the array.
// It may drop only an array that no other file can read.
#ifdef __CLANG_RDC__
__attribute__((weak)) __shared__ bool carry_flags[1024];
#else
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): shared memory is never initialised.
static __shared__ bool carry_flags[1024];
#endif

HIPLIFT_ON_DEVICE bool &carry_flag() { return carry_flags[thread_in_block()]; }

template <class Type> HIPLIFT_ON_DEVICE reg add_and_set_carry(reg a, reg b, bool carry) {
  bits_type<Type> partial, sum;
  const bool first =
      __builtin_add_overflow(as<bits_type<Type>>(a), as<bits_type<Type>>(b), &partial);
  const bool second = __builtin_add_overflow(partial, static_cast<bits_type<Type>>(carry), &sum);
  carry_flag() = first || second;
  return sum;
}

template <class Type> HIPLIFT_ON_DEVICE reg add_cc(reg a, reg b) {
  return add_and_set_carry<Type>(a, b, false);
}
template <class Type> HIPLIFT_ON_DEVICE reg addc_cc(reg a, reg b) {
  return add_and_set_carry<Type>(a, b, carry_flag());
}
template <class Type> HIPLIFT_ON_DEVICE reg addc(reg a, reg b) {
  return a.bits + b.bits + carry_flag();
}

// As in NVIDIA's hardware, a subtraction adds the complement, so the flag is set if nothing was
// borrowed. That shows where `addc` follows `sub.cc`.
template <class Type> HIPLIFT_ON_DEVICE reg sub_cc(reg a, reg b) {
  return add_and_set_carry<Type>(a, ~b.bits, true);
}
template <class Type> HIPLIFT_ON_DEVICE reg subc_cc(reg a, reg b) {
  return addc_cc<Type>(a, ~b.bits);
}
template <class Type> HIPLIFT_ON_DEVICE reg subc(reg a, reg b) { return addc<Type>(a, ~b.bits); }

template <class Type> HIPLIFT_ON_DEVICE reg mad_lo_cc(reg a, reg b, reg c) {
  return add_cc<Type>(mul_lo<Type>(a, b), c);
}
template <class Type> HIPLIFT_ON_DEVICE reg madc_lo(reg a, reg b, reg c) {
  return addc<Type>(mul_lo<Type>(a, b), c);
}
template <class Type> HIPLIFT_ON_DEVICE reg madc_lo_cc(reg a, reg b, reg c) {
  return addc_cc<Type>(mul_lo<Type>(a, b), c);
}
template <class Type> HIPLIFT_ON_DEVICE reg mad_hi_cc(reg a, reg b, reg c) {
  return add_cc<Type>(mul_hi<Type>(a, b), c);
}
template <class Type> HIPLIFT_ON_DEVICE reg madc_hi(reg a, reg b, reg c) {
  return addc<Type>(mul_hi<Type>(a, b), c);
}
template <class Type> HIPLIFT_ON_DEVICE reg madc_hi_cc(reg a, reg b, reg c) {
  return addc_cc<Type>(mul_hi<Type>(a, b), c);
}

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
