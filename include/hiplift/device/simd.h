// Byte and halfword SIMD, the dot products and the three-way minima and maxima.
#ifndef HIPLIFT_DEVICE_SIMD_H
#define HIPLIFT_DEVICE_SIMD_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

extern "C++" {
namespace hiplift {
namespace simd {

// A word holds two or four lanes. Each is widened to int, worked on, and cut back to its width.
typedef signed char s4;
typedef unsigned char u4;
typedef short s2;
typedef unsigned short u2;

template <class Lane> HIPLIFT_ANYWHERE int lane(unsigned word, unsigned index) {
  return Lane(word >> (8 * sizeof(Lane) * index));
}

template <class Lane, class Operation>
HIPLIFT_ANYWHERE unsigned map(unsigned a, unsigned b, Operation operation) {
  unsigned word = 0;
#pragma unroll
  for (unsigned i = 0; i < sizeof word / sizeof(Lane); i++)
    word |= unsigned(bits_type<Lane>(operation(lane<Lane>(a, i), lane<Lane>(b, i))))
            << (8 * sizeof(Lane) * i);
  return word;
}

// Adds to `sum` the products of a's lanes with b's.
template <class TypeA, class TypeB>
HIPLIFT_ANYWHERE unsigned dot(unsigned a, unsigned b, unsigned sum) {
#pragma unroll
  for (unsigned i = 0; i < sizeof a / sizeof(TypeA); i++)
    sum += unsigned(lane<TypeA>(a, i) * lane<TypeB>(b, i));
  return sum;
}

template <class Type> HIPLIFT_ANYWHERE Type least(Type x, Type y) { return x < y ? x : y; }
template <class Type> HIPLIFT_ANYWHERE Type greatest(Type x, Type y) { return x > y ? x : y; }
HIPLIFT_ANYWHERE int distance(int x, int y) { return greatest(x, y) - least(x, y); }

template <class Lane> HIPLIFT_ANYWHERE int clamp(int x) {
  return least<int>(greatest<int>(x, lowest<Lane>()), highest<Lane>());
}

} // namespace simd
} // namespace hiplift

// Defines a function whose lanes are `value`, an expression of the lanes x and y.
#define HIPLIFT_LANES(name, Lane, value)                                                           \
  HIPLIFT_ANYWHERE unsigned name(unsigned a, unsigned b) HIPLIFT_RANK {                            \
    namespace simd = hiplift::simd;                                                                \
    return simd::map<simd::Lane>(a, b, [](int x, int y) { return value; });                        \
  }
#define HIPLIFT_RELATION(name, Lane, relation)                                                     \
  HIPLIFT_LANES(__vcmp##name, Lane, -int(x relation y))                                            \
  HIPLIFT_LANES(__vset##name, Lane, x relation y)
#define HIPLIFT_OF_ONE(name, value)                                                                \
  HIPLIFT_ANYWHERE unsigned name(unsigned a) HIPLIFT_RANK { return value; }

// `sign` is s or u, `saturated` ss or us, and `n` the number of lanes.
#define HIPLIFT_BY_SIGN(sign, saturated, n, ones)                                                  \
  HIPLIFT_RELATION(lt##sign##n, sign##n, <)                                                        \
  HIPLIFT_RELATION(le##sign##n, sign##n, <=)                                                       \
  HIPLIFT_RELATION(gt##sign##n, sign##n, >)                                                        \
  HIPLIFT_RELATION(ge##sign##n, sign##n, >=)                                                       \
  HIPLIFT_LANES(__vmin##sign##n, sign##n, simd::least(x, y))                                       \
  HIPLIFT_LANES(__vmax##sign##n, sign##n, simd::greatest(x, y))                                    \
  HIPLIFT_LANES(__vabsdiff##sign##n, sign##n, simd::distance(x, y))                                \
  HIPLIFT_LANES(__vadd##saturated##n, sign##n, simd::clamp<simd::sign##n>(x + y))                  \
  HIPLIFT_LANES(__vsub##saturated##n, sign##n, simd::clamp<simd::sign##n>(x - y))                  \
  HIPLIFT_LANES(__vavg##sign##n, sign##n, (x + y + (x + y >= 0)) >> 1)                             \
  HIPLIFT_ANYWHERE unsigned __vsad##sign##n(unsigned a, unsigned b) HIPLIFT_RANK {                 \
    namespace simd = hiplift::simd;                                                                \
    return simd::dot<simd::u##n, simd::u##n>(__vabsdiff##sign##n(a, b), ones, 0);                  \
  }
#define HIPLIFT_BY_WIDTH(n, ones)                                                                  \
  HIPLIFT_BY_SIGN(s, ss, n, ones)                                                                  \
  HIPLIFT_BY_SIGN(u, us, n, ones)                                                                  \
  HIPLIFT_RELATION(eq##n, u##n, ==)                                                                \
  HIPLIFT_RELATION(ne##n, u##n, !=)                                                                \
  HIPLIFT_LANES(__vadd##n, u##n, x + y)                                                            \
  HIPLIFT_LANES(__vsub##n, u##n, x - y)                                                            \
  HIPLIFT_LANES(__vhaddu##n, u##n, (x + y) >> 1)                                                   \
  HIPLIFT_OF_ONE(__vneg##n, __vsub##n(0, a))                                                       \
  HIPLIFT_OF_ONE(__vnegss##n, __vsubss##n(0, a))                                                   \
  HIPLIFT_OF_ONE(__vabs##n, __vabsdiffs##n(0, a))                                                  \
  HIPLIFT_OF_ONE(__vabsss##n, __vmaxs##n(a, __vnegss##n(a)))

HIPLIFT_BY_WIDTH(2, 0x00010001)
HIPLIFT_BY_WIDTH(4, 0x01010101)

// `first` is the first bit of the bytes that take part.
#define HIPLIFT_DOT(name, Int, Lane, Byte, Lanes, Bytes, first)                                    \
  HIPLIFT_ON_DEVICE Int name(Int a, Int b, Int sum) HIPLIFT_RANK {                                 \
    namespace simd = hiplift::simd;                                                                \
    return Int(simd::dot<simd::Lane, simd::Byte>(a, unsigned(b) >> (first), sum));                 \
  }                                                                                                \
  HIPLIFT_ON_DEVICE Int name(Lanes a, Bytes b, Int sum) HIPLIFT_RANK {                             \
    return name(hiplift::bit_cast<Int>(a), hiplift::bit_cast<Int>(b), sum);                        \
  }

HIPLIFT_DOT(__dp4a, int, s4, s4, char4, char4, 0)
HIPLIFT_DOT(__dp4a, unsigned, u4, u4, uchar4, uchar4, 0)
HIPLIFT_DOT(__dp2a_lo, int, s2, s4, short2, char4, 0)
HIPLIFT_DOT(__dp2a_lo, unsigned, u2, u4, ushort2, uchar4, 0)
HIPLIFT_DOT(__dp2a_hi, int, s2, s4, short2, char4, 16)
HIPLIFT_DOT(__dp2a_hi, unsigned, u2, u4, ushort2, uchar4, 16)

// `pick` takes the minimum or maximum of two words, and `add` their wrapping sum.
#define HIPLIFT_THREE_WAY(which, type, Type, pick, add)                                            \
  HIPLIFT_ANYWHERE Type __vi##which##3_##type(Type a, Type b, Type c) HIPLIFT_RANK {               \
    return pick(pick(a, b), c);                                                                    \
  }                                                                                                \
  HIPLIFT_ANYWHERE Type __viadd##which##_##type(Type a, Type b, Type c) HIPLIFT_RANK {             \
    return pick(Type(add), c);                                                                     \
  }
#define HIPLIFT_RELU(which, type, Type, pick, greatest)                                            \
  HIPLIFT_ANYWHERE Type __vi##which##_##type##_relu(Type a, Type b) HIPLIFT_RANK {                 \
    return greatest(pick(a, b), 0);                                                                \
  }                                                                                                \
  HIPLIFT_ANYWHERE Type __vi##which##3_##type##_relu(Type a, Type b, Type c) HIPLIFT_RANK {        \
    return greatest(__vi##which##3_##type(a, b, c), 0);                                            \
  }                                                                                                \
  HIPLIFT_ANYWHERE Type __viadd##which##_##type##_relu(Type a, Type b, Type c) HIPLIFT_RANK {      \
    return greatest(__viadd##which##_##type(a, b, c), 0);                                          \
  }
#define HIPLIFT_EXTREME_BY_SIGN(which, sign, Type, pick)                                           \
  HIPLIFT_THREE_WAY(which, sign##32, Type, pick, unsigned(a) + unsigned(b))                        \
  HIPLIFT_THREE_WAY(which, sign##16x2, unsigned, __v##which##sign##2, __vadd2(a, b))               \
  HIPLIFT_ANYWHERE Type __vib##which##_##sign##32(Type a, Type b, bool *first)HIPLIFT_RANK {       \
    *first = pick(a, b) == a;                                                                      \
    return pick(a, b);                                                                             \
  }                                                                                                \
  HIPLIFT_ANYWHERE unsigned __vib##which##_##sign##16x2(unsigned a, unsigned b, bool *high,        \
                                                        bool *low)HIPLIFT_RANK {                   \
    const unsigned picked = __v##which##sign##2(a, b);                                             \
    *high = (picked ^ a) >> 16 == 0;                                                               \
    *low = (picked ^ a) << 16 == 0;                                                                \
    return picked;                                                                                 \
  }
#define HIPLIFT_EXTREME(which, pick)                                                               \
  HIPLIFT_EXTREME_BY_SIGN(which, s, int, pick)                                                     \
  HIPLIFT_EXTREME_BY_SIGN(which, u, unsigned, pick)                                                \
  HIPLIFT_RELU(which, s32, int, pick, hiplift::simd::greatest)                                     \
  HIPLIFT_RELU(which, s16x2, unsigned, __v##which##s2, __vmaxs2)

HIPLIFT_EXTREME(min, hiplift::simd::least)
HIPLIFT_EXTREME(max, hiplift::simd::greatest)
}

#undef HIPLIFT_LANES
#undef HIPLIFT_RELATION
#undef HIPLIFT_OF_ONE
#undef HIPLIFT_BY_SIGN
#undef HIPLIFT_BY_WIDTH
#undef HIPLIFT_DOT
#undef HIPLIFT_THREE_WAY
#undef HIPLIFT_RELU
#undef HIPLIFT_EXTREME_BY_SIGN
#undef HIPLIFT_EXTREME
#endif
#endif
