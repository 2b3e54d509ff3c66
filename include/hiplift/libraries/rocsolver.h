// Bridges the outputs and options that cuSOLVER's functions have and rocSOLVER's lack.
#ifndef HIPLIFT_LIBRARIES_ROCSOLVER_H
#define HIPLIFT_LIBRARIES_ROCSOLVER_H
#if __has_include(<rocsolver/rocsolver.h>)

#include <hip/hip_runtime_api.h>
#include <rocsolver/rocsolver.h>

// rocSOLVER allocates most workspace itself. Ask for at least one element, so that the caller's
// allocation gives a pointer.
static inline rocblas_status hipliftSolverWorkspace(int elements, int *size) {
  *size = elements > 0 ? elements : 1;
  return rocblas_status_success;
}

// Sets the device's `info` to 0 after a function that reports bad arguments only by its status.
static inline rocblas_status hipliftSolverClearInfo(rocblas_handle handle, int *info,
                                                    rocblas_status status) {
  hipStream_t stream = NULL;
  if (status == rocblas_status_success)
    status = rocblas_get_stream(handle, &stream);
  if (status == rocblas_status_success && info &&
      hipMemsetAsync(info, 0, sizeof *info, stream) != hipSuccess)
    return rocblas_status_internal_error;
  return status;
}

// A null `pivots` asks cuSOLVER not to pivot; rocSOLVER has another function for that.
#define HIPLIFT_DEFINE_GETRF(name, prefix, type)                                                   \
  static inline rocblas_status name(rocblas_handle handle, int m, int n, void *a, int lda,         \
                                    int *pivots, int *info) {                                      \
    return pivots ? prefix##getrf(handle, m, n, (type *)a, lda, pivots, info)                      \
                  : prefix##getrf_npvt(handle, m, n, (type *)a, lda, info);                        \
  }
HIPLIFT_DEFINE_GETRF(hipliftSolverSgetrf, rocsolver_s, float)
HIPLIFT_DEFINE_GETRF(hipliftSolverDgetrf, rocsolver_d, double)
HIPLIFT_DEFINE_GETRF(hipliftSolverCgetrf, rocsolver_c, rocblas_float_complex)
HIPLIFT_DEFINE_GETRF(hipliftSolverZgetrf, rocsolver_z, rocblas_double_complex)
#undef HIPLIFT_DEFINE_GETRF

#endif
#endif
