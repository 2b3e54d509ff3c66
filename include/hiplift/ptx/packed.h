// PTX's instructions on the bytes or halfwords of a register, each operand signed or not.
#ifndef HIPLIFT_PTX_PACKED_H
#define HIPLIFT_PTX_PACKED_H
#ifdef __HIP__

#include <hiplift/device/simd.h>
#include <hiplift/ptx/register.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// The type of each of `Count` elements, signed as `Type` is.
template <class Type, int Count, class Bits = typename unsigned_of<4 / Count>::type>
using element = typename std::conditional<std::is_signed<Type>::value,
                                          typename std::make_signed<Bits>::type, Bits>::type;

template <class TypeA, class TypeB> HIPLIFT_ON_DEVICE reg dp4a(reg a, reg b, reg c) {
  return simd::dot<element<TypeA, 4>, element<TypeB, 4>>(a, b, c);
}
template <class TypeA, class TypeB> HIPLIFT_ON_DEVICE reg dp2a_lo(reg a, reg b, reg c) {
  return simd::dot<element<TypeA, 2>, element<TypeB, 4>>(a, b, c);
}
template <class TypeA, class TypeB> HIPLIFT_ON_DEVICE reg dp2a_hi(reg a, reg b, reg c) {
  return dp2a_lo<TypeA, TypeB>(a, b.bits >> 16, c);
}

template <class TypeA, class TypeB, int Count, class Op>
HIPLIFT_ON_DEVICE reg sum_elements(reg a, reg b, reg sum, Op op) {
  for (int i = 0; i < Count; i++)
    sum.bits +=
        op(simd::lane<element<TypeA, Count>>(a, i), simd::lane<element<TypeB, Count>>(b, i));
  return sum;
}

template <class Target, class TypeA, class TypeB, int Count, class Op>
HIPLIFT_ON_DEVICE reg map_elements(reg a, reg b, modifier how, Op op) {
  regs<Count> results;
  for (int i = 0; i < Count; i++) {
    const int result =
        op(simd::lane<element<TypeA, Count>>(a, i), simd::lane<element<TypeB, Count>>(b, i));
    results.at[i] = has(how, sat) ? simd::clamp<element<Target, Count>>(result) : result;
  }
  return pack<uint32_t>(results);
}

#define HIPLIFT_PTX_VIDEO(name, count, result)                                                     \
  template <class Target, class TypeA, class TypeB>                                                \
  HIPLIFT_ON_DEVICE reg name##count(reg a, reg b, reg, modifier how = none) {                      \
    return map_elements<Target, TypeA, TypeB, count>(a, b, how,                                    \
                                                     [](int x, int y) { return result; });         \
  }                                                                                                \
  template <class Target, class TypeA, class TypeB>                                                \
  HIPLIFT_ON_DEVICE reg name##count##_add(reg a, reg b, reg c) {                                   \
    return sum_elements<TypeA, TypeB, count>(a, b, c, [](int x, int y) { return result; });        \
  }
#define HIPLIFT_PTX_VIDEOS(name, result)                                                           \
  HIPLIFT_PTX_VIDEO(name, 2, result) HIPLIFT_PTX_VIDEO(name, 4, result)
HIPLIFT_PTX_VIDEOS(vadd, x + y)
HIPLIFT_PTX_VIDEOS(vsub, x - y)
HIPLIFT_PTX_VIDEOS(vavrg, (x + y + (x + y >= 0)) >> 1)
HIPLIFT_PTX_VIDEOS(vabsdiff, simd::distance(x, y))
HIPLIFT_PTX_VIDEOS(vmin, simd::least(x, y))
HIPLIFT_PTX_VIDEOS(vmax, simd::greatest(x, y))
#undef HIPLIFT_PTX_VIDEOS
#undef HIPLIFT_PTX_VIDEO

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
