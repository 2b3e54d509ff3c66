// For `warp=native`: HIP's own cooperative groups, with the collectives that they lack.
#ifndef HIPLIFT_GROUPS_NATIVE_H
#define HIPLIFT_GROUPS_NATIVE_H
#ifdef __HIP__

#include <hiplift/groups/memcpy_async.h>
#include <hiplift/groups/reduce.h>

#include <hip/hip_cooperative_groups.h>

extern "C++" {
namespace cooperative_groups {
using hiplift_groups::bit_and;
using hiplift_groups::bit_or;
using hiplift_groups::bit_xor;
using hiplift_groups::exclusive_scan;
using hiplift_groups::exclusive_scan_update;
using hiplift_groups::greater;
using hiplift_groups::inclusive_scan;
using hiplift_groups::inclusive_scan_update;
using hiplift_groups::invoke_one;
using hiplift_groups::invoke_one_broadcast;
using hiplift_groups::less;
using hiplift_groups::memcpy_async;
using hiplift_groups::plus;
using hiplift_groups::reduce;
using hiplift_groups::reduce_store_async;
using hiplift_groups::reduce_update_async;
using hiplift_groups::wait;
using hiplift_groups::wait_prior;
} // namespace cooperative_groups
}

#endif
#endif
