// PTX's registers, types and modifiers, and the moves between registers.
//
// Each instruction is a function in this folder, with its types as template arguments and its
// modifiers last: `add.rz.f32 d, a, b` is `d = add<float>(a, b, rz)`. All of it is inlined, so
// the modifiers and the unused bits of a register cost nothing.
#ifndef HIPLIFT_PTX_REGISTER_H
#define HIPLIFT_PTX_REGISTER_H
#ifdef __HIP__

#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>
#include <stdint.h>
#include <type_traits>

extern "C++" {
namespace hiplift {
namespace ptx {

struct f16;
struct f16x2;
struct bf16;
struct bf16x2;
struct tf32;

// clang-format off
enum modifier : uint64_t {
  none = 0,
  rz = 1ULL << 0, rm = 1ULL << 1, rp = 1ULL << 2, rna = 1ULL << 3,
  rni = 1ULL << 4, rzi = rni | rz, rmi = rni | rm, rpi = rni | rp,
  ftz = 1ULL << 5, sat = 1ULL << 6, relu = 1ULL << 7, satfinite = 1ULL << 8, approx = 1ULL << 9,
  keep_nan = 1ULL << 10, xorsign = 1ULL << 11, wrap = 1ULL << 12,
  // A comparison is the set of outcomes for which it holds.
  lt = 1ULL << 13, eq = 1ULL << 14, gt = 1ULL << 15, unordered = 1ULL << 16,
  le = lt | eq, ge = gt | eq, ne = lt | gt, ordered = lt | eq | gt,
  ltu = lt | unordered, equ = eq | unordered, gtu = gt | unordered,
  leu = le | unordered, geu = ge | unordered, neu = ne | unordered,
  with_and = 1ULL << 17, with_or = 1ULL << 18, with_xor = 1ULL << 19,
  global = 1ULL << 20, shared = 1ULL << 21, local = 1ULL << 22,
  relaxed = 1ULL << 23, acquire = 1ULL << 24, release = 1ULL << 25, acq_rel = acquire | release,
  sc = 1ULL << 26, cta = 1ULL << 27, gpu = 1ULL << 28, sys = 1ULL << 29,
  nc = 1ULL << 30, cg = 1ULL << 31, uncached = 1ULL << 32,
};
// clang-format on

constexpr HIPLIFT_ON_DEVICE modifier operator|(modifier a, modifier b) {
  return static_cast<modifier>(static_cast<uint64_t>(a) | b);
}

constexpr HIPLIFT_ON_DEVICE bool has(modifier how, modifier any) { return (how & any) != 0; }

template <bool Condition> using when = typename only_if<Condition, int>::type;
template <class Type> using if_integer = when<std::is_integral<Type>::value>;
template <class Type> using if_real = when<!std::is_integral<Type>::value>;

template <class Type> constexpr HIPLIFT_ON_DEVICE unsigned width() { return 8 * sizeof(Type); }

// The bits of an operand. A signed value fills the upper ones with its sign, as a narrow load or
// conversion does in a wider register; every instruction reads only as many as its type has.
struct reg {
  uint64_t bits;

  HIPLIFT_ON_DEVICE reg() : bits(0) {}
  HIPLIFT_ON_DEVICE reg(float value) : bits(__builtin_bit_cast(uint32_t, value)) {}
  HIPLIFT_ON_DEVICE reg(double value) : bits(__builtin_bit_cast(uint64_t, value)) {}
  HIPLIFT_ON_DEVICE reg(decltype(nullptr)) : bits(0) {}
  template <class Type>
  HIPLIFT_ON_DEVICE reg(Type *value) : bits(reinterpret_cast<uint64_t>(value)) {}
  template <class Type, when<std::is_integral<Type>::value || std::is_enum<Type>::value> = 0>
  HIPLIFT_ON_DEVICE reg(Type value) : bits(static_cast<uint64_t>(value)) {}

  HIPLIFT_ON_DEVICE operator float() const {
    return __builtin_bit_cast(float, static_cast<uint32_t>(bits));
  }
  HIPLIFT_ON_DEVICE operator double() const { return __builtin_bit_cast(double, bits); }
  HIPLIFT_ON_DEVICE operator bool() const { return bits != 0; }
  template <class Type> HIPLIFT_ON_DEVICE operator Type *() const {
    return reinterpret_cast<Type *>(bits);
  }
  template <class Type, when<std::is_integral<Type>::value || std::is_enum<Type>::value> = 0>
  HIPLIFT_ON_DEVICE operator Type() const {
    return static_cast<Type>(bits);
  }
};

template <class Type> HIPLIFT_ON_DEVICE Type as(reg a) { return a; }

// A vector, or a result and its predicate. Where one value is wanted it gives the first.
template <int Length> struct regs {
  reg at[Length];

  HIPLIFT_ON_DEVICE operator reg() const { return at[0]; }
  template <class Type, when<std::is_scalar<Type>::value> = 0>
  HIPLIFT_ON_DEVICE operator Type() const {
    return at[0];
  }
};

template <class... Type> HIPLIFT_ON_DEVICE regs<sizeof...(Type)> vec(Type... values) {
  return {{reg(values)...}};
}

template <class... Type> struct targets {
  HIPLIFT_ON_DEVICE void assign(const reg *) const {}
};

template <class First, class... Rest> struct targets<First, Rest...> {
  First &first;
  targets<Rest...> rest;

  HIPLIFT_ON_DEVICE void assign(const reg *values) const {
    first = *values;
    rest.assign(values + 1);
  }
  HIPLIFT_ON_DEVICE void operator=(const regs<1 + sizeof...(Rest)> &values) const {
    assign(values.at);
  }
};

// The destinations `{a, b}` or `a|b`, to be assigned to. A temporary stands for PTX's sink, `_`.
HIPLIFT_ON_DEVICE targets<> tie() { return {}; }
template <class First, class... Rest>
HIPLIFT_ON_DEVICE targets<First, Rest...> tie(First &&first, Rest &&...rest) {
  return {first, ptx::tie(static_cast<Rest &&>(rest)...)};
}

template <class Type> HIPLIFT_ON_DEVICE reg mov(reg a) { return a; }

HIPLIFT_ON_DEVICE uint64_t low_bits(uint64_t value, unsigned count) {
  return count < 64 ? value & ((1ULL << count) - 1) : value;
}

template <class Type, int Length> HIPLIFT_ON_DEVICE reg pack(regs<Length> parts) {
  uint64_t whole = 0;
  for (int i = 0; i < Length; i++)
    whole |= low_bits(parts.at[i].bits, width<Type>() / Length) << (i * width<Type>() / Length);
  return whole;
}

template <class Type, int Length> HIPLIFT_ON_DEVICE regs<Length> unpack(reg whole) {
  regs<Length> parts;
  for (int i = 0; i < Length; i++)
    parts.at[i] = low_bits(whole.bits >> (i * width<Type>() / Length), width<Type>() / Length);
  return parts;
}

HIPLIFT_ON_DEVICE unsigned thread_in_block() {
  return threadIdx.x + (blockDim.x * (threadIdx.y + (blockDim.y * threadIdx.z)));
}

// Keeps the compiler from moving memory accesses across it, as an `asm` statement does.
HIPLIFT_ON_DEVICE void keep_order() { __asm__ volatile("" ::: "memory"); }

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
