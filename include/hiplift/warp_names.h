// CUDA's spellings of the warp intrinsics that programs paste together with `##`.
#ifndef HIPLIFT_WARP_NAMES_H
#define HIPLIFT_WARP_NAMES_H
#if defined(__HIP__) && !defined(HIPLIFT_WARP_NATIVE)

#include <hiplift/warp.h>

#define __shfl_sync hiplift_shfl_sync
#define __shfl_up_sync hiplift_shfl_up_sync
#define __shfl_down_sync hiplift_shfl_down_sync
#define __shfl_xor_sync hiplift_shfl_xor_sync
#define __reduce_add_sync hiplift_reduce_add_sync
#define __reduce_min_sync hiplift_reduce_min_sync
#define __reduce_max_sync hiplift_reduce_max_sync
#define __reduce_and_sync hiplift_reduce_and_sync
#define __reduce_or_sync hiplift_reduce_or_sync
#define __reduce_xor_sync hiplift_reduce_xor_sync

#endif
#endif
