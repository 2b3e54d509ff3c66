// CUB's WarpReduce and WarpScan for 32-lane warps. Unlike hipCUB's they serve both halves of a wave
// at every width, and they combine values in CUB's order, so floating-point results agree.
#ifndef HIPLIFT_CUB_WARP_COLLECTIVES_H
#define HIPLIFT_CUB_WARP_COLLECTIVES_H
#ifdef __HIP__

#include <hiplift/lanes.h>

extern "C++" {
namespace hiplift {

struct sum {
  template <class Type> HIPLIFT_LANE_FUNCTION Type operator()(const Type &a, const Type &b) const {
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
  template <class Type> static HIPLIFT_LANE_FUNCTION Type read(Type value, int distance) {
    return read_wave_lane(value, wave_lane() + distance);
  }
};

} // namespace hiplift

namespace hipcub {

template <class Type, int Width = 32, int Arch = 0>
class hipliftWarpReduce : public hiplift::logical_warp<Width> {
  using base = hiplift::logical_warp<Width>;

public:
  HIPLIFT_LANE_FUNCTION hipliftWarpReduce(typename base::TempStorage &) {}

  // Each lane combines the values from its own up to that of rank `count` - 1.
  template <class Op> HIPLIFT_LANE_FUNCTION Type Reduce(Type value, Op op, int count = Width) {
    for (int step = 1; step < Width; step *= 2) {
      const Type other = base::read(value, step);
      if (base::rank() + step < (count < Width ? count : Width))
        value = op(value, other);
    }
    return value;
  }
  template <class Op, class Flag>
  HIPLIFT_LANE_FUNCTION Type HeadSegmentedReduce(Type value, Flag head, Op op) {
    return Reduce(value, op, find_end(hiplift::ballot(head) >> 1));
  }
  template <class Op, class Flag>
  HIPLIFT_LANE_FUNCTION Type TailSegmentedReduce(Type value, Flag tail, Op op) {
    return Reduce(value, op, find_end(hiplift::ballot(tail)));
  }

  HIPLIFT_LANE_FUNCTION Type Sum(Type value, int count = Width) {
    return Reduce(value, hiplift::sum(), count);
  }
  HIPLIFT_LANE_FUNCTION Type Min(Type value, int count = Width) {
    return Reduce(value, [](Type a, Type b) { return b < a ? b : a; }, count);
  }
  HIPLIFT_LANE_FUNCTION Type Max(Type value, int count = Width) {
    return Reduce(value, [](Type a, Type b) { return a < b ? b : a; }, count);
  }
  template <class Flag> HIPLIFT_LANE_FUNCTION Type HeadSegmentedSum(Type value, Flag head) {
    return HeadSegmentedReduce(value, head, hiplift::sum());
  }
  template <class Flag> HIPLIFT_LANE_FUNCTION Type TailSegmentedSum(Type value, Flag tail) {
    return TailSegmentedReduce(value, tail, hiplift::sum());
  }

private:
  // Returns the rank after the caller's segment, given the lanes that end one.
  static HIPLIFT_LANE_FUNCTION int find_end(unsigned tails) {
    return base::rank() + 1 + hiplift::lowest_lane(tails >> hiplift::lane_id() | 1U << 31);
  }
};

template <class Type, int Width = 32, int Arch = 0>
class hipliftWarpScan : public hiplift::logical_warp<Width> {
  using base = hiplift::logical_warp<Width>;

public:
  HIPLIFT_LANE_FUNCTION hipliftWarpScan(typename base::TempStorage &) {}

  HIPLIFT_LANE_FUNCTION Type Broadcast(Type value, unsigned rank) {
    return base::read(value, static_cast<int>(rank % Width) - base::rank());
  }

  template <class Op>
  HIPLIFT_LANE_FUNCTION void Scan(Type value, Type &inclusive, Type &exclusive, Op op) {
    store(scan(value, op), inclusive, exclusive);
  }
  template <class Op>
  HIPLIFT_LANE_FUNCTION void Scan(Type value, Type &inclusive, Type &exclusive, Type start, Op op) {
    store(scan(value, op).after(start, op), inclusive, exclusive);
  }

#define HIPLIFT_SCANS(Kind, kind)                                                                  \
  template <class Op> HIPLIFT_LANE_FUNCTION void Kind##Scan(Type value, Type &result, Op op) {     \
    result = scan(value, op).kind;                                                                 \
  }                                                                                                \
  template <class Op>                                                                              \
  HIPLIFT_LANE_FUNCTION void Kind##Scan(Type value, Type &result, Type start, Op op) {             \
    result = scan(value, op).after(start, op).kind;                                                \
  }                                                                                                \
  template <class Op>                                                                              \
  HIPLIFT_LANE_FUNCTION void Kind##Scan(Type value, Type &result, Op op, Type &total) {            \
    result = scan(value, op, total).kind;                                                          \
  }                                                                                                \
  template <class Op>                                                                              \
  HIPLIFT_LANE_FUNCTION void Kind##Scan(Type value, Type &result, Type start, Op op,               \
                                        Type &total) {                                             \
    result = scan(value, op, total).after(start, op).kind;                                         \
  }
  HIPLIFT_SCANS(Inclusive, inclusive)
  HIPLIFT_SCANS(Exclusive, exclusive)
#undef HIPLIFT_SCANS

  HIPLIFT_LANE_FUNCTION void InclusiveSum(Type value, Type &result) {
    InclusiveScan(value, result, hiplift::sum());
  }
  HIPLIFT_LANE_FUNCTION void InclusiveSum(Type value, Type &result, Type &total) {
    InclusiveScan(value, result, hiplift::sum(), total);
  }
  HIPLIFT_LANE_FUNCTION void ExclusiveSum(Type value, Type &result) {
    ExclusiveScan(value, result, Type(), hiplift::sum());
  }
  HIPLIFT_LANE_FUNCTION void ExclusiveSum(Type value, Type &result, Type &total) {
    ExclusiveScan(value, result, Type(), hiplift::sum(), total);
  }

private:
  struct scans {
    Type inclusive, exclusive;

    template <class Op> HIPLIFT_LANE_FUNCTION scans after(Type start, Op &op) {
      return {Type(op(start, inclusive)), base::rank() ? Type(op(start, exclusive)) : start};
    }
  };

  static HIPLIFT_LANE_FUNCTION void store(scans found, Type &inclusive, Type &exclusive) {
    inclusive = found.inclusive;
    exclusive = found.exclusive;
  }

  template <class Op> HIPLIFT_LANE_FUNCTION scans scan(Type value, Op &op) {
    for (int step = 1; step < Width; step *= 2) {
      const Type other = base::read(value, -step);
      if (step <= base::rank())
        value = op(other, value);
    }
    return {value, base::read(value, base::rank() ? -1 : 0)};
  }

  template <class Op> HIPLIFT_LANE_FUNCTION scans scan(Type value, Op &op, Type &total) {
    const scans found = scan(value, op);
    total = Broadcast(found.inclusive, Width - 1);
    return found;
  }
};

} // namespace hipcub
}

#endif
#endif
