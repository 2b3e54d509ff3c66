// The specifiers and bit-level helpers that the intrinsics are written with.
//
// An intrinsic with HIPLIFT_RANK is a new overload beside HIP's of the same parameters, and the
// better one.
#ifndef HIPLIFT_NUMERIC_BASE_H
#define HIPLIFT_NUMERIC_BASE_H
#include <hiplift/preferred.h>
#ifdef __cplusplus

#ifdef __HIP__
#define HIPLIFT_ANYWHERE inline __attribute__((always_inline, host, device))
#define HIPLIFT_ON_DEVICE inline __attribute__((always_inline, device))
#else
#define HIPLIFT_ANYWHERE inline
#endif

#ifdef __clang__
// Keeps the operations of a block from being fused or reordered.
#define HIPLIFT_EXACT_ARITHMETIC _Pragma("clang fp contract(off) reassociate(off) reciprocal(off)")
#else
#define HIPLIFT_EXACT_ARITHMETIC
#endif

extern "C++" {
namespace hiplift {

template <bool Condition, class Type = void> struct only_if {};
template <class Type> struct only_if<true, Type> {
  typedef Type type;
};

// As a parameter's type, `same<Type>::type` takes no part in deducing Type.
template <class Type> using same = only_if<true, Type>;

template <unsigned Bytes> struct unsigned_of;
template <> struct unsigned_of<1> : same<unsigned char> {};
template <> struct unsigned_of<2> : same<unsigned short> {};
template <> struct unsigned_of<4> : same<unsigned> {};
template <> struct unsigned_of<8> : same<unsigned long long> {};

template <class Type> using bits_type = typename unsigned_of<sizeof(Type)>::type;

// Unlike std::bit_cast, this also takes HIP's pairs, which have their own copy constructors.
template <class To, class From> HIPLIFT_ANYWHERE To bit_cast(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes must agree");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

template <class Type> HIPLIFT_ANYWHERE bits_type<Type> bits_of(const Type &value) {
  return bit_cast<bits_type<Type>>(value);
}

template <class Type> constexpr bits_type<Type> top_bit() {
  return bits_type<Type>(bits_type<Type>(1) << (8 * sizeof(Type) - 1));
}

template <class Int> constexpr Int highest() {
  return Int(-1) < Int(1) ? Int(top_bit<Int>() - 1) : Int(-1);
}

template <class Int> constexpr Int lowest() { return Int(~highest<Int>()); }

} // namespace hiplift
}

#endif
#endif
