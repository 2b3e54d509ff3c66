// CUB's warp-striped arrangement of a block's items. Its stride is 32, where hipCUB's is the
// wave's.
#ifndef HIPLIFT_CUB_WARP_STRIPED_H
#define HIPLIFT_CUB_WARP_STRIPED_H
#ifdef __HIP__

#include <hiplift/lanes.h>

extern "C++" {
#include <hipcub/block/block_exchange.hpp>

namespace hiplift {

// Returns the place in the block's sequence of one item of one thread.
template <int Items>
HIPLIFT_LANE_FUNCTION int striped_index(int thread, int item, int stride = 32) {
  return thread / stride * stride * Items + item * stride + thread % stride;
}

} // namespace hiplift

namespace hipcub {

template <class Type, int Items, class Iterator>
HIPLIFT_LANE_FUNCTION void hipliftLoadDirectWarpStriped(int thread, Iterator from,
                                                        Type (&items)[Items],
                                                        int count = __INT_MAX__) {
  for (int i = 0; i < Items; i++)
    if (hiplift::striped_index<Items>(thread, i) < count)
      items[i] = from[hiplift::striped_index<Items>(thread, i)];
}

template <class Type, class Default, int Items, class Iterator>
HIPLIFT_LANE_FUNCTION void hipliftLoadDirectWarpStriped(int thread, Iterator from,
                                                        Type (&items)[Items], int count,
                                                        Default otherwise) {
  for (Type &item : items)
    item = otherwise;
  hipliftLoadDirectWarpStriped(thread, from, items, count);
}

template <class Type, int Items, class Iterator>
HIPLIFT_LANE_FUNCTION void hipliftStoreDirectWarpStriped(int thread, Iterator to,
                                                         Type (&items)[Items],
                                                         int count = __INT_MAX__) {
  for (int i = 0; i < Items; i++)
    if (hiplift::striped_index<Items>(thread, i) < count)
      to[hiplift::striped_index<Items>(thread, i)] = items[i];
}

template <class Type, int DimX, int Items, bool TimeSlicing = false, int DimY = 1, int DimZ = 1,
          int Arch = 0>
class hipliftBlockExchange : public BlockExchange<Type, DimX, Items, TimeSlicing, DimY, DimZ> {
  using base = BlockExchange<Type, DimX, Items, TimeSlicing, DimY, DimZ>;
  static constexpr int stride = DimX * DimY * DimZ < 32 ? DimX * DimY * DimZ : 32;

public:
  using base::base;

  template <class Output>
  HIPLIFT_LANE_FUNCTION void WarpStripedToBlocked(const Type (&input)[Items],
                                                  Output (&output)[Items]) {
    scatter(input, output, [](int thread, int item) {
      return hiplift::striped_index<Items>(thread, item, stride);
    });
  }

  template <class Output>
  HIPLIFT_LANE_FUNCTION void BlockedToWarpStriped(const Type (&input)[Items],
                                                  Output (&output)[Items]) {
    scatter(input, output, [](int thread, int item) {
      const int in_warp = thread % stride * Items + item;
      return (thread / stride * stride + in_warp % stride) * Items + in_warp / stride;
    });
  }

  HIPLIFT_LANE_FUNCTION void WarpStripedToBlocked(Type (&items)[Items]) {
    WarpStripedToBlocked(items, items);
  }
  HIPLIFT_LANE_FUNCTION void BlockedToWarpStriped(Type (&items)[Items]) {
    BlockedToWarpStriped(items, items);
  }

private:
  // `place` gives an item's new thread times Items, plus its new index in that thread.
  template <class Output, class Place>
  HIPLIFT_LANE_FUNCTION void scatter(const Type (&input)[Items], Output (&output)[Items],
                                     Place place) {
    Type items[Items];
    int places[Items];
    for (int i = 0; i < Items; i++) {
      items[i] = input[i];
      places[i] = place(static_cast<int>(hiplift::rank_in_block()), i);
    }
    base::ScatterToBlocked(items, output, places);
  }
};

} // namespace hipcub
}

#endif
#endif
