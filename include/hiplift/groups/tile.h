// Tiles: runs of a block's threads whose size is a power of two that the compiler knows.
#ifndef HIPLIFT_GROUPS_TILE_H
#define HIPLIFT_GROUPS_TILE_H
#ifdef __HIP__

#include <hiplift/groups/coalesced.h>

extern "C++" {
namespace hiplift {

// A tile within one warp.
template <unsigned Size, bool Large = (Size > 32)>
class tile : public voting_group<tile<Size, Large>> {
public:
  HIPLIFT_LANE_FUNCTION tile() : voting_group<tile>(~0U >> (32 - Size) << first_lane()) {}

  template <class Type>
  static HIPLIFT_LANE_FUNCTION Type shfl(HIPLIFT_MAYBE_UNSET Type value, int rank) {
    return read_wave_lane(value, source_at(rank, Size));
  }
  template <class Type>
  static HIPLIFT_LANE_FUNCTION Type shfl_up(HIPLIFT_MAYBE_UNSET Type value, unsigned delta) {
    return read_wave_lane(value, source_up(delta, Size));
  }
  template <class Type>
  static HIPLIFT_LANE_FUNCTION Type shfl_down(HIPLIFT_MAYBE_UNSET Type value, unsigned delta) {
    return read_wave_lane(value, source_down(delta, Size));
  }
  template <class Type>
  static HIPLIFT_LANE_FUNCTION Type shfl_xor(HIPLIFT_MAYBE_UNSET Type value, unsigned bits) {
    return read_wave_lane(value, source_xor(bits, Size));
  }

  template <class Parent> static HIPLIFT_LANE_FUNCTION void prepare(const Parent &) {}

private:
  friend voting_group<tile>;

  static HIPLIFT_LANE_FUNCTION unsigned first_lane() { return lane_id() & ~(Size - 1); }
  static HIPLIFT_LANE_FUNCTION unsigned to_ranks(unsigned lanes) { return lanes >> first_lane(); }
};

// A tile of several warps. The GPU's barrier serves only whole blocks, so its waves meet at a
// counter in shared memory.
template <unsigned Size> class tile<Size, true> {
public:
  static constexpr unsigned warps = Size / 32;

  static HIPLIFT_LANE_FUNCTION void sync() {
    const unsigned waves = Size / __builtin_amdgcn_wavefrontsize();
    if (waves == 1)
      return hiplift_syncwarp();
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    unsigned before = 0;
    if (wave_lane() == 0)
      before =
          __hip_atomic_fetch_add(arrivals(), 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    const unsigned round = static_cast<unsigned>(__builtin_amdgcn_readfirstlane(before)) / waves;
    while (__hip_atomic_load(arrivals(), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) / waves ==
           round)
      __builtin_amdgcn_s_sleep(1);
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

  // Lane `writer` of each warp offers its value. Lane i of every warp gets that of warp i % warps.
  template <class Type> static HIPLIFT_LANE_FUNCTION Type gather(Type value, unsigned writer) {
    alignas(Type) __shared__ unsigned char offered[32][sizeof(Type)];
    void *bytes = __builtin_addressof(value);
    const unsigned warp = rank_in_block() / 32;
    if (lane_id() == writer)
      __builtin_memcpy(offered[warp], bytes, sizeof(Type));
    sync();
    __builtin_memcpy(bytes, offered[warp / warps * warps + lane_id() % warps], sizeof(Type));
    sync();
    return value;
  }

  template <class Type>
  static HIPLIFT_LANE_FUNCTION Type shfl(HIPLIFT_MAYBE_UNSET Type value, unsigned rank) {
    return read_lane(gather(value, rank % 32), rank / 32);
  }
  HIPLIFT_LANE_FUNCTION int any(int vote) const {
    return hiplift_any(gather(hiplift_any(vote), 0));
  }
  HIPLIFT_LANE_FUNCTION int all(int vote) const { return !any(!vote); }

  // Clears the counter. The first barrier waits for those who still use an earlier tile's.
  template <class Parent> static HIPLIFT_LANE_FUNCTION void prepare(const Parent &parent) {
    if (Size == __builtin_amdgcn_wavefrontsize())
      return;
    parent.sync();
    if (rank_in_block() % Size == 0)
      *arrivals() = 0;
    parent.sync();
  }

private:
  static HIPLIFT_LANE_FUNCTION unsigned *arrivals() {
    __shared__ unsigned counters[1024 / Size];
    return &counters[rank_in_block() / Size];
  }
};

template <unsigned Size> struct sized_tile : tile<Size> {
  static_assert(Size && Size <= 1024 && (Size & (Size - 1)) == 0,
                "a tile's size must be a power of two, up to 1024");

  static HIPLIFT_LANE_FUNCTION unsigned thread_rank() { return rank_in_block() % Size; }
  static __host__ __device__ constexpr unsigned num_threads() { return Size; }
  static __host__ __device__ constexpr unsigned size() { return Size; }
};

} // namespace hiplift

namespace hiplift_groups {

template <unsigned Size, class Parent = void>
class thread_block_tile : public hiplift::sized_tile<Size> {
public:
  static HIPLIFT_LANE_FUNCTION unsigned meta_group_rank() { return Parent::thread_rank() / Size; }
  static HIPLIFT_LANE_FUNCTION unsigned meta_group_size() {
    return (Parent::size() + Size - 1) / Size;
  }
};

// A tile whose type does not name its parent, and which therefore remembers its place in it.
template <unsigned Size> class thread_block_tile<Size, void> : public hiplift::sized_tile<Size> {
public:
  template <class Parent>
  HIPLIFT_LANE_FUNCTION thread_block_tile(const thread_block_tile<Size, Parent> &tile)
      : meta_rank_(tile.meta_group_rank()), meta_size_(tile.meta_group_size()) {}

  HIPLIFT_LANE_FUNCTION unsigned meta_group_rank() const { return meta_rank_; }
  HIPLIFT_LANE_FUNCTION unsigned meta_group_size() const { return meta_size_; }

private:
  unsigned meta_rank_, meta_size_;
};

} // namespace hiplift_groups
}

#endif
#endif
