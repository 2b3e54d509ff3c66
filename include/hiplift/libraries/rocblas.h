// Turns HIP's data types and hipBLAS's compute types into rocBLAS's.
#ifndef HIPLIFT_LIBRARIES_ROCBLAS_H
#define HIPLIFT_LIBRARIES_ROCBLAS_H
#if __has_include(<rocblas/rocblas.h>)

#include <hiplift/libraries/compute_type.h>
#include <rocblas/rocblas.h>

static inline rocblas_datatype hipliftRocblasType(hipDataType type) {
  switch (type) {
  case HIP_R_16F:
    return rocblas_datatype_f16_r;
  case HIP_R_16BF:
    return rocblas_datatype_bf16_r;
  case HIP_R_32F:
    return rocblas_datatype_f32_r;
  case HIP_R_64F:
    return rocblas_datatype_f64_r;
  case HIP_C_32F:
    return rocblas_datatype_f32_c;
  case HIP_C_64F:
    return rocblas_datatype_f64_c;
  case HIP_R_8I:
    return rocblas_datatype_i8_r;
  case HIP_R_32I:
    return rocblas_datatype_i32_r;
  default:
    return rocblas_datatype_invalid;
  }
}

// cuBLAS's compute type gives only a precision; rocBLAS's also says if the result is complex.
static inline rocblas_datatype hipliftRocblasComputeType(hipblasComputeType_t type,
                                                         hipDataType result) {
  switch (type) {
  case HIPBLAS_COMPUTE_16F:
    return rocblas_datatype_f16_r;
  case HIPBLAS_COMPUTE_32F:
    return result == HIP_C_32F ? rocblas_datatype_f32_c : rocblas_datatype_f32_r;
  case HIPBLAS_COMPUTE_64F:
    return result == HIP_C_64F ? rocblas_datatype_f64_c : rocblas_datatype_f64_r;
  case HIPBLAS_COMPUTE_32I:
    return rocblas_datatype_i32_r;
  default:
    return rocblas_datatype_invalid;
  }
}

#endif
#endif
