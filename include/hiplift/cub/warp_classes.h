// hipCUB's classes that move a warp's items, with CUB's default width and order of parameters.
#ifndef HIPLIFT_CUB_WARP_CLASSES_H
#define HIPLIFT_CUB_WARP_CLASSES_H
#ifdef __HIP__

extern "C++" {
#include <hipcub/warp/warp_exchange.hpp>
#include <hipcub/warp/warp_load.hpp>
#include <hipcub/warp/warp_merge_sort.hpp>
#include <hipcub/warp/warp_store.hpp>

namespace hipcub {

template <class Type, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Width = 32,
          int Arch = 0>
using hipliftWarpLoad = WarpLoad<Type, Items, Algorithm, Width>;

template <class Type, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Width = 32,
          int Arch = 0>
using hipliftWarpStore = WarpStore<Type, Items, Algorithm, Width>;

template <class Key, int Items, int Width = 32, class Value = NullType, int Arch = 0>
using hipliftWarpMergeSort = WarpMergeSort<Key, Items, Width, Value>;

// CUB 3 has the algorithm where CUB 2 has an architecture. It does not change the result.
template <class Type, int Items, int Width = 32, int... Tuning>
using hipliftWarpExchange = WarpExchange<Type, Items, Width>;

} // namespace hipcub
}

#endif
#endif
