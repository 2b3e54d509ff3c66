// Turns the compute types that cuBLAS's GEMMs take into the four that AMD's take.
#ifndef HIPLIFT_LIBRARIES_COMPUTE_TYPE_H
#define HIPLIFT_LIBRARIES_COMPUTE_TYPE_H
#if __has_include(<hipblas-common/hipblas-common.h>)

#include <hip/library_types.h>
#include <hipblas-common/hipblas-common.h>

// The pedantic and fast types only forbid or allow shortcuts, and the plain ones take none.
static inline hipblasComputeType_t hipliftBlasComputeType(hipblasComputeType_t type) {
  switch (type) {
  case HIPBLAS_COMPUTE_16F_PEDANTIC:
    return HIPBLAS_COMPUTE_16F;
  case HIPBLAS_COMPUTE_32F_PEDANTIC:
  case HIPBLAS_COMPUTE_32F_FAST_16F:
  case HIPBLAS_COMPUTE_32F_FAST_16BF:
  case HIPBLAS_COMPUTE_32F_FAST_TF32:
    return HIPBLAS_COMPUTE_32F;
  case HIPBLAS_COMPUTE_64F_PEDANTIC:
    return HIPBLAS_COMPUTE_64F;
  case HIPBLAS_COMPUTE_32I_PEDANTIC:
    return HIPBLAS_COMPUTE_32I;
  default:
    return type;
  }
}

#ifdef __cplusplus
extern "C++" {
// C++ programs may still name the compute type with a data type, as they did before CUDA 11.
static inline hipblasComputeType_t hipliftBlasComputeType(hipDataType type) {
  switch (type) {
  case HIP_R_16F:
    return HIPBLAS_COMPUTE_16F;
  case HIP_R_32F:
  case HIP_C_32F:
    return HIPBLAS_COMPUTE_32F;
  case HIP_R_64F:
  case HIP_C_64F:
    return HIPBLAS_COMPUTE_64F;
  case HIP_R_32I:
    return HIPBLAS_COMPUTE_32I;
  default:
    return static_cast<hipblasComputeType_t>(127); // Names no type, so the call is refused.
  }
}
}
#endif

#endif
#endif
