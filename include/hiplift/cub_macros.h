// CUB's macros that hipCUB lacks.
#ifndef HIPLIFT_CUB_MACROS_H
#define HIPLIFT_CUB_MACROS_H

#include <hiplift/version.h>
#include <stdlib.h>

#ifdef HIPLIFT_CUDA_ARCH
#define HIPLIFT_CUB_PTX_ARCH HIPLIFT_CUDA_ARCH
#else
#define HIPLIFT_CUB_PTX_ARCH 0
#endif

#define hipliftCubDebugExit(call) (HipcubDebug(call) == hipSuccess ? (void)0 : exit(1))

#endif
