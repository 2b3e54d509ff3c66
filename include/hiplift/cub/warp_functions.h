// CUB's functions on lanes, for 32-lane warps. hipCUB's span the wave and ignore their limits.
#ifndef HIPLIFT_CUB_WARP_FUNCTIONS_H
#define HIPLIFT_CUB_WARP_FUNCTIONS_H
#ifdef __HIP__

#include <hiplift/warp.h>

extern "C++" {
namespace hiplift {

// PTX packs a shuffle's segment mask into bits 8 to 12 of `control`, and the farthest lane that it
// may read into the low five.
HIPLIFT_LANE_FUNCTION int shuffle_limit(unsigned control) {
  const unsigned segment = control >> 8;
  return static_cast<int>(((lane_id() & segment) | (control & ~segment)) & 31U);
}

template <class Type>
HIPLIFT_LANE_FUNCTION Type shuffle_up(Type value, int offset, unsigned control) {
  const int source = static_cast<int>(lane_id()) - (offset & 31);
  return read_lane(value, source >= shuffle_limit(control) ? source : lane_id());
}

template <class Type>
HIPLIFT_LANE_FUNCTION Type shuffle_down(Type value, int offset, unsigned control) {
  const int source = static_cast<int>(lane_id()) + (offset & 31);
  return read_lane(value, source <= shuffle_limit(control) ? source : lane_id());
}

} // namespace hiplift

namespace hipcub {

HIPLIFT_LANE_FUNCTION unsigned hipliftLaneId() { return hiplift::lane_id(); }
HIPLIFT_LANE_FUNCTION unsigned hipliftWarpId() { return hiplift::rank_in_block() / 32; }
HIPLIFT_LANE_FUNCTION unsigned hipliftLaneMaskLt() { return hiplift_lanemask_lt(); }
HIPLIFT_LANE_FUNCTION unsigned hipliftLaneMaskLe() { return hiplift_lanemask_le(); }
HIPLIFT_LANE_FUNCTION unsigned hipliftLaneMaskGt() { return hiplift_lanemask_gt(); }
HIPLIFT_LANE_FUNCTION unsigned hipliftLaneMaskGe() { return hiplift_lanemask_ge(); }

template <int Width, int Arch = 0> __host__ __device__ unsigned hipliftWarpMask(unsigned index) {
  const bool is_repeated = Width < 32 && (Width & (Width - 1)) == 0;
  return ~0U >> (32 - Width) << (is_repeated ? index * Width : 0);
}

HIPLIFT_LANE_FUNCTION int hipliftWarpAny(int vote, unsigned mask) {
  return hiplift_any_sync(mask, vote);
}
HIPLIFT_LANE_FUNCTION int hipliftWarpAll(int vote, unsigned mask) {
  return hiplift_all_sync(mask, vote);
}
HIPLIFT_LANE_FUNCTION int hipliftWarpBallot(int vote, unsigned mask) {
  return static_cast<int>(hiplift_ballot_sync(mask, vote));
}

template <int Width, class Type>
HIPLIFT_LANE_FUNCTION Type hipliftShuffleUp(HIPLIFT_MAYBE_UNSET Type value, int offset, int first,
                                            unsigned) {
  return hiplift::shuffle_up(value, offset, (32 - Width) << 8 | first);
}

template <int Width, class Type>
HIPLIFT_LANE_FUNCTION Type hipliftShuffleDown(HIPLIFT_MAYBE_UNSET Type value, int offset, int last,
                                              unsigned) {
  return hiplift::shuffle_down(value, offset, (32 - Width) << 8 | last);
}

template <int Width, class Type>
HIPLIFT_LANE_FUNCTION Type hipliftShuffleIndex(HIPLIFT_MAYBE_UNSET Type value, int source,
                                               unsigned) {
  return hiplift::read_wave_lane(value, hiplift::source_at(source, Width));
}

HIPLIFT_LANE_FUNCTION unsigned hipliftShflUpSync(unsigned word, int offset, int control, unsigned) {
  return hiplift::shuffle_up(word, offset, control);
}

HIPLIFT_LANE_FUNCTION unsigned hipliftShflDownSync(unsigned word, int offset, int control,
                                                   unsigned) {
  return hiplift::shuffle_down(word, offset, control);
}

HIPLIFT_LANE_FUNCTION unsigned hipliftShflIdxSync(unsigned word, int source, int control,
                                                  unsigned) {
  const unsigned segment = static_cast<unsigned>(control) >> 8, self = hiplift::lane_id();
  const int lane = static_cast<int>(((self & segment) | (source & ~segment)) & 31U);
  return hiplift::read_lane(word, lane <= hiplift::shuffle_limit(control) ? lane : self);
}

HIPLIFT_LANE_FUNCTION unsigned hipliftShflIdxSync(unsigned word, int source, unsigned) {
  return hiplift::read_lane(word, source);
}

} // namespace hipcub
}

#endif
#endif
