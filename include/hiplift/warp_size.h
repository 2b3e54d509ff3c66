// The size of a CUDA warp, which `warpSize` becomes. ROCm's own headers keep the hardware's value.
#ifndef HIPLIFT_WARP_SIZE_H
#define HIPLIFT_WARP_SIZE_H

// Like nvcc, only a GPU compiler declares it: a host file may have its own global of this name.
#ifdef __HIP__
static constexpr int hipliftWarpSize = 32;
// Wraps the name in a program's own global definition as 32, which would clash with this one.
#define HIPLIFT_OWN(name) name##Own __attribute__((unused))
#else
#define HIPLIFT_OWN(name) name
#endif

#endif
