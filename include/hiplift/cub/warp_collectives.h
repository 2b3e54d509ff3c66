// CUB's WarpReduce and WarpScan for 32-lane warps. Unlike hipCUB's they serve both halves of a wave
// at every width, and they combine values in CUB's order, so floating-point results agree.
#ifndef HIPLIFT_CUB_WARP_COLLECTIVES_H
#define HIPLIFT_CUB_WARP_COLLECTIVES_H
#ifdef __HIP__

#include <hiplift/lanes.h>

extern "C++" {
namespace hiplift {

struct sum {
  template <class T> HIPLIFT_LANE_FUNCTION T operator()(const T &a, const T &b) const {
    return a + b;
  }
};

// A run of `Width` lanes of a warp.
template <int Width> struct logical_warp {
  static_assert(Width >= 1 && Width <= 32, "a logical warp has at most 32 threads");
  struct TempStorage {};

protected:
  static HIPLIFT_LANE_FUNCTION int rank() { return static_cast<int>(lane_id() % Width); }

  // Returns the value of the lane `distance` above the caller.
  template <class T> static HIPLIFT_LANE_FUNCTION T read(T value, int distance) {
    return read_wave_lane(value, wave_lane() + distance);
  }
};

} // namespace hiplift

namespace hipcub {

template <class T, int Width = 32, int Arch = 0>
class hipliftWarpReduce : public hiplift::logical_warp<Width> {
  using base = hiplift::logical_warp<Width>;

public:
  HIPLIFT_LANE_FUNCTION hipliftWarpReduce(typename base::TempStorage &) {}

  // Each lane combines the values from its own up to that of rank `count` - 1.
  template <class Op> HIPLIFT_LANE_FUNCTION T Reduce(T value, Op op, int count = Width) {
    for (int step = 1; step < Width; step *= 2) {
      const T other = base::read(value, step);
      if (base::rank() + step < (count < Width ? count : Width))
        value = op(value, other);
    }
    return value;
  }
  template <class Op, class Flag>
  HIPLIFT_LANE_FUNCTION T HeadSegmentedReduce(T value, Flag head, Op op) {
    return Reduce(value, op, find_end(hiplift::ballot(head) >> 1));
  }
  template <class Op, class Flag>
  HIPLIFT_LANE_FUNCTION T TailSegmentedReduce(T value, Flag tail, Op op) {
    return Reduce(value, op, find_end(hiplift::ballot(tail)));
  }

  HIPLIFT_LANE_FUNCTION T Sum(T value, int count = Width) {
    return Reduce(value, hiplift::sum(), count);
  }
  HIPLIFT_LANE_FUNCTION T Min(T value, int count = Width) {
    return Reduce(value, [](T a, T b) { return b < a ? b : a; }, count);
  }
  HIPLIFT_LANE_FUNCTION T Max(T value, int count = Width) {
    return Reduce(value, [](T a, T b) { return a < b ? b : a; }, count);
  }
  template <class Flag> HIPLIFT_LANE_FUNCTION T HeadSegmentedSum(T value, Flag head) {
    return HeadSegmentedReduce(value, head, hiplift::sum());
  }
  template <class Flag> HIPLIFT_LANE_FUNCTION T TailSegmentedSum(T value, Flag tail) {
    return TailSegmentedReduce(value, tail, hiplift::sum());
  }

private:
  // Returns the rank after the caller's segment, given the lanes that end one.
  static HIPLIFT_LANE_FUNCTION int find_end(unsigned tails) {
    return base::rank() + 1 + hiplift::lowest_lane(tails >> hiplift::lane_id() | 1U << 31);
  }
};

template <class T, int Width = 32, int Arch = 0>
class hipliftWarpScan : public hiplift::logical_warp<Width> {
  using base = hiplift::logical_warp<Width>;

public:
  HIPLIFT_LANE_FUNCTION hipliftWarpScan(typename base::TempStorage &) {}

  HIPLIFT_LANE_FUNCTION T Broadcast(T value, unsigned rank) {
    return base::read(value, static_cast<int>(rank % Width) - base::rank());
  }

  template <class Op> HIPLIFT_LANE_FUNCTION void Scan(T value, T &inclusive, T &exclusive, Op op) {
    store(scan(value, op), inclusive, exclusive);
  }
  template <class Op>
  HIPLIFT_LANE_FUNCTION void Scan(T value, T &inclusive, T &exclusive, T start, Op op) {
    store(scan(value, op).after(start, op), inclusive, exclusive);
  }

#define HIPLIFT_SCANS(Kind, kind)                                                                  \
  template <class Op> HIPLIFT_LANE_FUNCTION void Kind##Scan(T value, T &result, Op op) {           \
    result = scan(value, op).kind;                                                                 \
  }                                                                                                \
  template <class Op> HIPLIFT_LANE_FUNCTION void Kind##Scan(T value, T &result, T start, Op op) {  \
    result = scan(value, op).after(start, op).kind;                                                \
  }                                                                                                \
  template <class Op> HIPLIFT_LANE_FUNCTION void Kind##Scan(T value, T &result, Op op, T &total) { \
    result = scan(value, op, total).kind;                                                          \
  }                                                                                                \
  template <class Op>                                                                              \
  HIPLIFT_LANE_FUNCTION void Kind##Scan(T value, T &result, T start, Op op, T &total) {            \
    result = scan(value, op, total).after(start, op).kind;                                         \
  }
  HIPLIFT_SCANS(Inclusive, inclusive)
  HIPLIFT_SCANS(Exclusive, exclusive)
#undef HIPLIFT_SCANS

  HIPLIFT_LANE_FUNCTION void InclusiveSum(T value, T &result) {
    InclusiveScan(value, result, hiplift::sum());
  }
  HIPLIFT_LANE_FUNCTION void InclusiveSum(T value, T &result, T &total) {
    InclusiveScan(value, result, hiplift::sum(), total);
  }
  HIPLIFT_LANE_FUNCTION void ExclusiveSum(T value, T &result) {
    ExclusiveScan(value, result, T(), hiplift::sum());
  }
  HIPLIFT_LANE_FUNCTION void ExclusiveSum(T value, T &result, T &total) {
    ExclusiveScan(value, result, T(), hiplift::sum(), total);
  }

private:
  struct scans {
    T inclusive, exclusive;

    template <class Op> HIPLIFT_LANE_FUNCTION scans after(T start, Op &op) {
      return {T(op(start, inclusive)), base::rank() ? T(op(start, exclusive)) : start};
    }
  };

  static HIPLIFT_LANE_FUNCTION void store(scans found, T &inclusive, T &exclusive) {
    inclusive = found.inclusive;
    exclusive = found.exclusive;
  }

  template <class Op> HIPLIFT_LANE_FUNCTION scans scan(T value, Op &op) {
    for (int step = 1; step < Width; step *= 2) {
      const T other = base::read(value, -step);
      if (step <= base::rank())
        value = op(other, value);
    }
    return {value, base::read(value, base::rank() ? -1 : 0)};
  }

  template <class Op> HIPLIFT_LANE_FUNCTION scans scan(T value, Op &op, T &total) {
    const scans found = scan(value, op);
    total = Broadcast(found.inclusive, Width - 1);
    return found;
  }
};

} // namespace hipcub
}

#endif
#endif
