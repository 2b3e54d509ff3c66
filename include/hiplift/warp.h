// CUDA's warp intrinsics, for 32-lane warps on any wave size.
//
// The lanes of a wave run in lockstep, so a mask has nobody to wait for: it only selects whose
// values count, and may name lanes that have exited or were never launched.
#ifndef HIPLIFT_WARP_H
#define HIPLIFT_WARP_H
#ifdef __HIP__

#include <hiplift/lanes.h>

extern "C++" {
struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

namespace hiplift {

// CUDA's overloads, which decide the type that an argument is converted to.
__device__ int as_number(int);
__device__ unsigned as_number(unsigned);
__device__ long as_number(long);
__device__ unsigned long as_number(unsigned long);
__device__ long long as_number(long long);
__device__ unsigned long long as_number(unsigned long long);
__device__ float as_number(float);
__device__ double as_number(double);
__device__ __half as_number(const __half &);
__device__ __half2 as_number(const __half2 &);
__device__ __hip_bfloat16 as_number(const __hip_bfloat16 &);
__device__ __hip_bfloat162 as_number(const __hip_bfloat162 &);

template <class Type> using number = decltype(hiplift::as_number(*static_cast<Type *>(nullptr)));

// Matching compares bits: a NaN equals itself, and 0.0 differs from -0.0.
template <class Type> HIPLIFT_LANE_FUNCTION unsigned long long match_key(Type value) {
  static_assert(sizeof(Type) <= 8, "only values of up to 64 bits can be matched");
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof(Type));
  return bits;
}

} // namespace hiplift

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
// CUDA's shuffles are no templates, so `enable_if` makes these too beat a program's generic one.
#define HIPLIFT_SHUFFLE_BODY(source)                                                               \
  __attribute__((                                                                                  \
      enable_if(true, ""),                                                                         \
      diagnose_if(width > 32,                                                                      \
                  "a warp has 32 lanes; for code that also runs on whole waves, use warp=native",  \
                  "warning"))) {                                                                   \
    return hiplift::read_wave_lane<hiplift::number<Type>>(value, hiplift::source(operand, width)); \
  }
#define HIPLIFT_SHUFFLE(name, Operand, source)                                                     \
  template <class Type>                                                                            \
  HIPLIFT_LANE_FUNCTION hiplift::number<Type> name(HIPLIFT_MAYBE_UNSET Type value,                 \
                                                   Operand operand, int width = 32)                \
      HIPLIFT_SHUFFLE_BODY(source) template <class Type>                                           \
      HIPLIFT_LANE_FUNCTION hiplift::number<Type> name##_sync(                                     \
          unsigned, HIPLIFT_MAYBE_UNSET Type value, Operand operand, int width = 32)               \
          HIPLIFT_SHUFFLE_BODY(source)
HIPLIFT_SHUFFLE(hiplift_shfl, int, source_at)
HIPLIFT_SHUFFLE(hiplift_shfl_up, unsigned, source_up)
HIPLIFT_SHUFFLE(hiplift_shfl_down, unsigned, source_down)
HIPLIFT_SHUFFLE(hiplift_shfl_xor, int, source_xor)
#undef HIPLIFT_SHUFFLE
#undef HIPLIFT_SHUFFLE_BODY
#pragma clang diagnostic pop

HIPLIFT_LANE_FUNCTION unsigned hiplift_activemask() { return hiplift::ballot(true); }
HIPLIFT_LANE_FUNCTION unsigned hiplift_ballot(int vote) { return hiplift::ballot(vote); }
HIPLIFT_LANE_FUNCTION int hiplift_any(int vote) { return hiplift::ballot(vote) != 0; }
HIPLIFT_LANE_FUNCTION int hiplift_all(int vote) { return hiplift::ballot(!vote) == 0; }

HIPLIFT_LANE_FUNCTION unsigned hiplift_ballot_sync(unsigned mask, int vote) {
  return hiplift::ballot(vote) & mask;
}
HIPLIFT_LANE_FUNCTION int hiplift_any_sync(unsigned mask, int vote) {
  return hiplift_ballot_sync(mask, vote) != 0;
}
HIPLIFT_LANE_FUNCTION int hiplift_all_sync(unsigned mask, int vote) {
  return hiplift_ballot_sync(mask, !vote) == 0;
}
HIPLIFT_LANE_FUNCTION int hiplift_uni_sync(unsigned mask, int vote) {
  const unsigned yes = hiplift_ballot_sync(mask, vote), no = hiplift_ballot_sync(mask, !vote);
  return !yes || !no;
}

// There is nobody to wait for, but it still orders the warp's memory accesses.
HIPLIFT_LANE_FUNCTION void hiplift_syncwarp(unsigned = ~0U) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

HIPLIFT_LANE_FUNCTION unsigned hiplift_lanemask_eq() { return 1U << hiplift::lane_id(); }
HIPLIFT_LANE_FUNCTION unsigned hiplift_lanemask_lt() { return hiplift::lanes_below(); }
HIPLIFT_LANE_FUNCTION unsigned hiplift_lanemask_le() { return (2U << hiplift::lane_id()) - 1; }
HIPLIFT_LANE_FUNCTION unsigned hiplift_lanemask_gt() { return ~hiplift_lanemask_le(); }
HIPLIFT_LANE_FUNCTION unsigned hiplift_lanemask_ge() { return ~hiplift_lanemask_lt(); }

template <class Type, class Number = hiplift::number<Type>>
HIPLIFT_LANE_FUNCTION unsigned hiplift_match_any_sync(unsigned mask, Type value) {
  return hiplift::match(hiplift::match_key<Number>(value)) & mask;
}

template <class Type, class Number = hiplift::number<Type>>
HIPLIFT_LANE_FUNCTION unsigned hiplift_match_all_sync(unsigned mask, Type value, int *all_equal) {
  const unsigned members = hiplift_activemask() & mask;
  const unsigned long long bits = hiplift::match_key<Number>(value);
  *all_equal =
      hiplift_all_sync(mask, bits == hiplift::read_lane(bits, hiplift::lowest_lane(members)));
  return *all_equal ? members : 0;
}

#define HIPLIFT_REDUCTION(name, Type, result)                                                      \
  HIPLIFT_LANE_FUNCTION Type hiplift_reduce_##name##_sync(unsigned mask, Type value) {             \
    return hiplift::reduce_members(value, hiplift_activemask() & mask,                             \
                                   [](Type a, Type b) -> Type { return result; });                 \
  }
HIPLIFT_REDUCTION(add, unsigned, a + b)
HIPLIFT_REDUCTION(add, int, static_cast<unsigned>(a) + b)
HIPLIFT_REDUCTION(min, unsigned, a < b ? a : b)
HIPLIFT_REDUCTION(min, int, a < b ? a : b)
HIPLIFT_REDUCTION(max, unsigned, a < b ? b : a)
HIPLIFT_REDUCTION(max, int, a < b ? b : a)
HIPLIFT_REDUCTION(and, unsigned, (a & b))
HIPLIFT_REDUCTION(or, unsigned, a | b)
HIPLIFT_REDUCTION(xor, unsigned, a ^ b)
#undef HIPLIFT_REDUCTION
}

#endif
#endif
