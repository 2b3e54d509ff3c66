// __launch_bounds__ with CUDA's second argument: blocks on a multiprocessor, not waves on a SIMD.
#ifndef HIPLIFT_DEVICE_LAUNCH_BOUNDS_H
#define HIPLIFT_DEVICE_LAUNCH_BOUNDS_H
#ifdef __HIP__

extern "C++" {
namespace hiplift {
namespace occupancy {

// A compute unit, or a pair of them where waves have 32 lanes, has four SIMDs.
#if defined(__GFX8__) || defined(__GFX9__)
enum { lanes = 64, simds = 4, most_waves = 8 };
#else
enum { lanes = 32, simds = 4, most_waves = 16 };
#endif

constexpr long divide_up(long count, long size) { return (count + size - 1) / size; }
constexpr long clamp(long waves) { return waves < 1 ? 1 : waves < most_waves ? waves : most_waves; }

constexpr int block_size(long threads, long = 0, long = 0) { return int(threads); }
constexpr int waves(long threads, long blocks = 0, long /*cluster*/ = 0) {
  return int(clamp(divide_up(divide_up(threads, lanes) * blocks, simds)));
}

} // namespace occupancy
} // namespace hiplift
}

// Functions take the arguments apart, since a macro would split `Tile<A, B>::threads` too.
#define HIPLIFT_LAUNCH_BOUNDS(...)                                                                 \
  __attribute__((amdgpu_flat_work_group_size(1, ::hiplift::occupancy::block_size(__VA_ARGS__)),    \
                 amdgpu_waves_per_eu(::hiplift::occupancy::waves(__VA_ARGS__))))
#else
#define HIPLIFT_LAUNCH_BOUNDS(...)
#endif
#endif
