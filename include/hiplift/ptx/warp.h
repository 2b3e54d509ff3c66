// PTX's shuffles, votes, matches and reductions, on 32-lane warps.
#ifndef HIPLIFT_PTX_WARP_H
#define HIPLIFT_PTX_WARP_H
#ifdef __HIP__

#include <hiplift/ptx/register.h>
#include <hiplift/warp.h>

extern "C++" {
namespace hiplift {
namespace ptx {

// A shuffle's third operand has, in its second byte, the lane bits that name a segment, and in
// its first the last lane that may be read, or for `up` the first.
HIPLIFT_ON_DEVICE unsigned segment_of(reg clamp) { return clamp.bits >> 8 & 31; }

// Returns the lane of the caller's segment that the low bits of `index` name.
HIPLIFT_ON_DEVICE int lane_in_segment(reg index, reg clamp) {
  return static_cast<int>((lane_id() & segment_of(clamp)) | (index.bits & 31 & ~segment_of(clamp)));
}

HIPLIFT_ON_DEVICE int bound_of(reg clamp) { return lane_in_segment(clamp, clamp); }

// Returns the source's value, or the caller's own if the source is not valid, and which it was.
HIPLIFT_ON_DEVICE regs<2> shuffle(reg a, int source, bool is_valid) {
  return vec(read_lane(as<uint32_t>(a), is_valid ? source : lane_id()), is_valid);
}

template <class Type> HIPLIFT_ON_DEVICE regs<2> shfl_up(reg a, reg delta, reg clamp, reg = reg()) {
  const int source = static_cast<int>(lane_id() - (delta.bits & 31));
  return shuffle(a, source, source >= bound_of(clamp));
}

template <class Type>
HIPLIFT_ON_DEVICE regs<2> shfl_down(reg a, reg delta, reg clamp, reg = reg()) {
  const int source = static_cast<int>(lane_id() + (delta.bits & 31));
  return shuffle(a, source, source <= bound_of(clamp));
}

template <class Type> HIPLIFT_ON_DEVICE regs<2> shfl_bfly(reg a, reg bits, reg clamp, reg = reg()) {
  const int source = static_cast<int>(lane_id() ^ (bits.bits & 31));
  return shuffle(a, source, source <= bound_of(clamp));
}

template <class Type> HIPLIFT_ON_DEVICE regs<2> shfl_idx(reg a, reg index, reg clamp, reg = reg()) {
  const int source = lane_in_segment(index, clamp);
  return shuffle(a, source, source <= bound_of(clamp));
}

template <class Type> HIPLIFT_ON_DEVICE reg vote_all(reg vote, reg mask = ~0U) {
  return hiplift_all_sync(mask, as<bool>(vote));
}
template <class Type> HIPLIFT_ON_DEVICE reg vote_any(reg vote, reg mask = ~0U) {
  return hiplift_any_sync(mask, as<bool>(vote));
}
template <class Type> HIPLIFT_ON_DEVICE reg vote_uni(reg vote, reg mask = ~0U) {
  return hiplift_uni_sync(mask, as<bool>(vote));
}
template <class Type> HIPLIFT_ON_DEVICE reg vote_ballot(reg vote, reg mask = ~0U) {
  return hiplift_ballot_sync(mask, as<bool>(vote));
}

template <class Type> HIPLIFT_ON_DEVICE reg match_any(reg a, reg mask) {
  return hiplift_match_any_sync(mask, as<Type>(a));
}

template <class Type> HIPLIFT_ON_DEVICE regs<2> match_all(reg a, reg mask) {
  int all_equal;
  const unsigned lanes = hiplift_match_all_sync(mask, as<Type>(a), &all_equal);
  return vec(lanes, all_equal);
}

template <class Type> HIPLIFT_ON_DEVICE reg redux_add(reg a, reg mask) {
  return hiplift_reduce_add_sync(mask, as<Type>(a));
}
template <class Type> HIPLIFT_ON_DEVICE reg redux_min(reg a, reg mask) {
  return hiplift_reduce_min_sync(mask, as<Type>(a));
}
template <class Type> HIPLIFT_ON_DEVICE reg redux_max(reg a, reg mask) {
  return hiplift_reduce_max_sync(mask, as<Type>(a));
}
template <class Type> HIPLIFT_ON_DEVICE reg redux_and(reg a, reg mask) {
  return hiplift_reduce_and_sync(mask, as<Type>(a));
}
template <class Type> HIPLIFT_ON_DEVICE reg redux_or(reg a, reg mask) {
  return hiplift_reduce_or_sync(mask, as<Type>(a));
}
template <class Type> HIPLIFT_ON_DEVICE reg redux_xor(reg a, reg mask) {
  return hiplift_reduce_xor_sync(mask, as<Type>(a));
}

template <class Type> HIPLIFT_ON_DEVICE reg activemask() { return hiplift_activemask(); }
HIPLIFT_ON_DEVICE void bar_warp_sync(reg mask) { hiplift_syncwarp(mask); }

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
