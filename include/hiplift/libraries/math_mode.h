// Turns cuBLAS's math modes, which hipBLAS refuses on AMD GPUs, into one that it takes.
#ifndef HIPLIFT_LIBRARIES_MATH_MODE_H
#define HIPLIFT_LIBRARIES_MATH_MODE_H
#if __has_include(<hipblas/hipblas.h>)

#include <hipblas/hipblas.h>

// The default mode computes at full precision, which satisfies each of cuBLAS's. AMD's own fast
// mode passes through, for a mode that was chosen in a branch written for HIP.
static inline hipblasMath_t hipliftBlasMathMode(hipblasMath_t mode) {
  return mode == HIPBLAS_XF32_XDL_MATH ? mode : HIPBLAS_DEFAULT_MATH;
}

#endif
#endif
