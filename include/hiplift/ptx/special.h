// PTX's special registers.
#ifndef HIPLIFT_PTX_SPECIAL_H
#define HIPLIFT_PTX_SPECIAL_H
#ifdef __HIP__

#include <hiplift/ptx/register.h>
#include <hiplift/warp.h>

extern "C++" {
namespace hiplift {
namespace ptx {

HIPLIFT_ON_DEVICE reg tid_x() { return static_cast<uint32_t>(threadIdx.x); }
HIPLIFT_ON_DEVICE reg tid_y() { return static_cast<uint32_t>(threadIdx.y); }
HIPLIFT_ON_DEVICE reg tid_z() { return static_cast<uint32_t>(threadIdx.z); }

HIPLIFT_ON_DEVICE reg ntid_x() { return static_cast<uint32_t>(blockDim.x); }
HIPLIFT_ON_DEVICE reg ntid_y() { return static_cast<uint32_t>(blockDim.y); }
HIPLIFT_ON_DEVICE reg ntid_z() { return static_cast<uint32_t>(blockDim.z); }

HIPLIFT_ON_DEVICE reg ctaid_x() { return static_cast<uint32_t>(blockIdx.x); }
HIPLIFT_ON_DEVICE reg ctaid_y() { return static_cast<uint32_t>(blockIdx.y); }
HIPLIFT_ON_DEVICE reg ctaid_z() { return static_cast<uint32_t>(blockIdx.z); }

HIPLIFT_ON_DEVICE reg nctaid_x() { return static_cast<uint32_t>(gridDim.x); }
HIPLIFT_ON_DEVICE reg nctaid_y() { return static_cast<uint32_t>(gridDim.y); }
HIPLIFT_ON_DEVICE reg nctaid_z() { return static_cast<uint32_t>(gridDim.z); }

#ifdef HIPLIFT_WARP_NATIVE
HIPLIFT_ON_DEVICE unsigned lanes_in_warp() { return __builtin_amdgcn_wavefrontsize(); }
#else
HIPLIFT_ON_DEVICE unsigned lanes_in_warp() { return 32; }
#endif

HIPLIFT_ON_DEVICE reg laneid() { return wave_lane() % lanes_in_warp(); }

// The warp's number within its block, which is all that a program can rely on.
HIPLIFT_ON_DEVICE reg warpid() { return thread_in_block() / lanes_in_warp(); }
HIPLIFT_ON_DEVICE reg nwarpid() { return 64; }

HIPLIFT_ON_DEVICE reg lanemask_eq() { return hiplift_lanemask_eq(); }
HIPLIFT_ON_DEVICE reg lanemask_lt() { return hiplift_lanemask_lt(); }
HIPLIFT_ON_DEVICE reg lanemask_le() { return hiplift_lanemask_le(); }
HIPLIFT_ON_DEVICE reg lanemask_gt() { return hiplift_lanemask_gt(); }
HIPLIFT_ON_DEVICE reg lanemask_ge() { return hiplift_lanemask_ge(); }

HIPLIFT_ON_DEVICE reg smid() { return __smid(); }
// __smid() joins the numbers of a die, a shader engine and a compute unit in at most ten bits.
HIPLIFT_ON_DEVICE reg nsmid() { return 1024; }

HIPLIFT_ON_DEVICE reg clock64() { return ::clock64(); }
HIPLIFT_ON_DEVICE reg clock() { return as<uint32_t>(clock64()); }
HIPLIFT_ON_DEVICE reg clock_hi() { return clock64().bits >> 32; }

HIPLIFT_ON_DEVICE reg globaltimer() { return 10 * ::wall_clock64(); }
HIPLIFT_ON_DEVICE reg globaltimer_lo() { return as<uint32_t>(globaltimer()); }
HIPLIFT_ON_DEVICE reg globaltimer_hi() { return globaltimer().bits >> 32; }

} // namespace ptx
} // namespace hiplift
}

#endif
#endif
