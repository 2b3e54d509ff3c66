// The CUDA that translated code believes it is built with: one architecture and a toolkit to match.
//
// These stand for CUDA's own macros, which ROCm's headers must not see.
#ifndef HIPLIFT_VERSION_H
#define HIPLIFT_VERSION_H

// The `cuda-arch` option, as a `__CUDA_ARCH__` value.
#ifndef HIPLIFT_CAPABILITY
#define HIPLIFT_CAPABILITY 800
#endif
#define HIPLIFT_CAPABILITY_MAJOR (HIPLIFT_CAPABILITY / 100)
#define HIPLIFT_CAPABILITY_MINOR (HIPLIFT_CAPABILITY % 100 / 10)

// CUDA 12.4, or a later toolkit that knows a later architecture. Each is a plain number, since
// programs paste and stringize them.
#if HIPLIFT_CAPABILITY <= 900
#define HIPLIFT_CUDA_VERSION 12040
#define HIPLIFT_CUDA_MAJOR 12
#define HIPLIFT_CUDA_MINOR 4
#define HIPLIFT_CCCL_VERSION 200301
#elif HIPLIFT_CAPABILITY != 1100
#define HIPLIFT_CUDA_VERSION 12090
#define HIPLIFT_CUDA_MAJOR 12
#define HIPLIFT_CUDA_MINOR 9
#define HIPLIFT_CCCL_VERSION 200802
#else
#define HIPLIFT_CUDA_VERSION 13000
#define HIPLIFT_CUDA_MAJOR 13
#define HIPLIFT_CUDA_MINOR 0
#define HIPLIFT_CCCL_VERSION 300001
#endif

// CUB and Thrust share the version of the toolkit's CCCL.
#define HIPLIFT_CCCL_MAJOR (HIPLIFT_CCCL_VERSION / 100000)
#define HIPLIFT_CCCL_MINOR (HIPLIFT_CCCL_VERSION / 100 % 1000)
#define HIPLIFT_CCCL_PATCH (HIPLIFT_CCCL_VERSION % 100)

// What only a GPU compiler defines.
#ifdef __HIP__
#define HIPLIFT_COMPILER_MAJOR HIPLIFT_CUDA_MAJOR
#define HIPLIFT_COMPILER_MINOR HIPLIFT_CUDA_MINOR
#define HIPLIFT_COMPILER_BUILD 131
#define HIPLIFT_CUDA_ARCH_LIST HIPLIFT_CAPABILITY
#ifdef __HIP_DEVICE_COMPILE__
#define HIPLIFT_CUDA_ARCH HIPLIFT_CAPABILITY
#endif
#endif

#endif
