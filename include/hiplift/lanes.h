// A CUDA warp as 32 lanes of a wave: all of a 32-lane wave, or either half of a 64-lane one.
// Lane numbers and masks are relative to the caller's warp unless their names say "wave".
#ifndef HIPLIFT_LANES_H
#define HIPLIFT_LANES_H
#ifdef __HIP__

#include <hip/hip_runtime.h>

#define HIPLIFT_LANE_FUNCTION __device__ inline __attribute__((always_inline))
// Programs shuffle variables that only the source lane has set. Without this the optimiser would
// conclude that every lane set them. In a function with `this`, Clang applies it to the wrong
// parameter: take a reference there.
#define HIPLIFT_MAYBE_UNSET __attribute__((maybe_undef))

extern "C++" {
namespace hiplift {

HIPLIFT_LANE_FUNCTION unsigned wave_lane() { return __lane_id(); }
HIPLIFT_LANE_FUNCTION unsigned lane_id() { return wave_lane() & 31U; }
HIPLIFT_LANE_FUNCTION unsigned lanes_below() { return (1U << lane_id()) - 1; }
HIPLIFT_LANE_FUNCTION unsigned lowest_lane(unsigned mask) { return __builtin_ctz(mask); }
HIPLIFT_LANE_FUNCTION unsigned highest_lane(unsigned mask) { return 31 - __builtin_clz(mask); }

// Returns the lane of the member of `mask` that has `rank` members below it.
HIPLIFT_LANE_FUNCTION unsigned nth_lane(unsigned mask, unsigned rank) {
  unsigned lane = 0;
  for (unsigned step = 16; step; step /= 2)
    if (static_cast<unsigned>(__builtin_popcount(mask & ((1U << (lane + step)) - 1))) <= rank)
      lane += step;
  return lane;
}

// The caller's number in its block. Consecutive numbers form a warp.
HIPLIFT_LANE_FUNCTION unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

// Returns the bits of a wave's mask that belong to the caller's warp.
HIPLIFT_LANE_FUNCTION unsigned own_warp(unsigned long long wave_mask) {
  const unsigned first = __builtin_amdgcn_wavefrontsize() == 64 ? wave_lane() & 32U : 0;
  return static_cast<unsigned>(wave_mask >> first);
}

// Returns the active lanes whose vote is true.
HIPLIFT_LANE_FUNCTION unsigned ballot(bool vote) {
  return own_warp(__builtin_amdgcn_ballot_w64(vote));
}

// Returns the value of another lane of the wave, for any type that can be copied as bytes.
template <class Type> HIPLIFT_LANE_FUNCTION Type read_wave_lane(Type value, unsigned source) {
  int words[(sizeof(Type) + 3) / 4] = {};
  void *bytes = __builtin_addressof(value);
  __builtin_memcpy(words, bytes, sizeof(Type));
  for (int &word : words)
    word = __builtin_amdgcn_ds_bpermute(static_cast<int>(source * 4), word);
  __builtin_memcpy(bytes, words, sizeof(Type));
  return value;
}

// Returns the value of lane `source` modulo 32.
template <class Type> HIPLIFT_LANE_FUNCTION Type read_lane(Type value, unsigned source) {
  return read_wave_lane(value, (wave_lane() & 32U) | (source & 31U));
}

// The four shuffles, as the lane of the wave that each reads. A warp is cut into segments of
// `width` lanes, and a lane whose source would lie outside its segment reads itself.
HIPLIFT_LANE_FUNCTION unsigned last_of_segment(int width) {
  return (static_cast<unsigned>(width) - 1) & 31U;
}

HIPLIFT_LANE_FUNCTION unsigned source_at(unsigned index, int width) {
  const unsigned last = last_of_segment(width);
  return (wave_lane() & ~last) | (index & last);
}

HIPLIFT_LANE_FUNCTION unsigned source_up(unsigned delta, int width) {
  const unsigned self = wave_lane(), step = delta & 31U;
  return self - ((self & last_of_segment(width)) >= step ? step : 0);
}

HIPLIFT_LANE_FUNCTION unsigned source_down(unsigned delta, int width) {
  const unsigned self = wave_lane(), step = delta & 31U, last = last_of_segment(width);
  return self + ((self & last) + step <= last ? step : 0);
}

// Unlike the others, this one may read from an earlier segment.
HIPLIFT_LANE_FUNCTION unsigned source_xor(unsigned bits, int width) {
  const unsigned self = wave_lane(), other = self ^ (bits & 31U), last = last_of_segment(width);
  return (bits & 31U) <= last || other < self ? other : self;
}

// Returns the active lanes whose `bits` equal the caller's. A warp takes one turn for each distinct
// value. The wave leaves the loop together, so no ballot depends on where the compiler puts exits.
HIPLIFT_LANE_FUNCTION unsigned match(unsigned long long bits) {
  unsigned peers = 0;
  for (unsigned left = ballot(true); __builtin_amdgcn_ballot_w64(left != 0);) {
    const bool same = bits == read_lane(bits, lowest_lane(left | 1U << 31)) && !peers;
    const unsigned found = ballot(same);
    peers = same ? found : peers;
    left &= ~found;
  }
  return peers;
}

// Combines the values of each segment of `width` active lanes, and gives all of them the result.
template <class Type, class Op>
HIPLIFT_LANE_FUNCTION Type reduce_segment(Type value, int width, Op &&op) {
  for (unsigned step = 16; step; step /= 2)
    if (step < static_cast<unsigned>(width))
      value = op(value, read_wave_lane(value, wave_lane() ^ step));
  return value;
}

// Combines the caller's value with those of the lower lanes among `members`, which are all active.
// Each turn doubles the distance to the lane that is read, counted in members.
template <class Type, class Op>
HIPLIFT_LANE_FUNCTION Type scan_members(Type value, unsigned members, Op &&op) {
  const unsigned earlier = members & lanes_below(), rank = __builtin_popcount(earlier);
  unsigned source = earlier ? highest_lane(earlier) : lane_id();
  for (unsigned step = 1; __builtin_amdgcn_ballot_w64(rank >= step); step *= 2) {
    const Type other = read_lane(value, source);
    source = read_lane(source, source);
    if (rank >= step)
      value = op(value, other);
  }
  return value;
}

// Combines the values of `members`, which are all active, and gives all of them the result.
template <class Type, class Op>
HIPLIFT_LANE_FUNCTION Type reduce_members(Type value, unsigned members, Op &&op) {
  if (members == ~0U)
    return reduce_segment(value, 32, op);
  return read_lane(scan_members(value, members, op), highest_lane(members));
}

} // namespace hiplift
}

#endif
#endif
