// RUN: %cuda --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines --check-prefixes=CHECK,HIP %s
// RUN: %translate %s --roc | FileCheck --match-full-lines --check-prefixes=CHECK,ROC %s
#include <cuda.h>
// HIP: #include <hipsolver/hipsolver.h>
// ROC: #include <rocsolver/rocsolver.h>
#include <cusolverDn.h>

#if !defined(CUSOLVER_COMMON_H_) || CUSOLVER_VER_MAJOR < 11
#error the guard and version macros are lost
#endif

// With roc the two status types become one.
const char *describe(cusolverStatus_t) { return "solver"; }
const char *describe(cublasStatus_t) { return "blas"; }

// The header alone brings cuBLAS.
void functions(double *a, double *w, double *work, int *pivots, int *info, int size) {
  // HIP: hipblasHandle_t blas;
  // ROC: rocblas_handle blas;
  cublasHandle_t blas;
  // HIP: hipsolverHandle_t h;
  // ROC: rocblas_handle h;
  cusolverDnHandle_t h;
  // HIP: hipsolverStatus_t status = HIPSOLVER_STATUS_NOT_SUPPORTED;
  // ROC: rocblas_status status = rocblas_status_not_implemented;
  cusolverStatus_t status = CUSOLVER_STATUS_NOT_SUPPORTED;
  // HIP: hipsolverEigMode_t job = HIPSOLVER_EIG_MODE_VECTOR;
  // ROC: rocblas_evect job = rocblas_evect_original;
  cusolverEigMode_t job = CUSOLVER_EIG_MODE_VECTOR;
  cublasFillMode_t fill = CUBLAS_FILL_MODE_UPPER;
  // HIP: hipsolverDnCreate(&h);
  // ROC: rocblas_create_handle(&h);
  cusolverDnCreate(&h);
  // HIP: hipsolverDnDpotrf(h, fill, 8, a, 9, work, size, info);
  // ROC: rocsolver_dpotrf(h, fill, 8, a, 9, info);
  cusolverDnDpotrf(h, fill, 8, a, 9, work, size, info);
  // HIP: hipsolverDnDpotrs(h, fill, 8, 1, a, 9, w, 10, info);
  // ROC: hipliftSolverClearInfo(h, info, rocsolver_dpotrs(h, fill, 8, 1, (double *)(a), 9, w, 10));
  cusolverDnDpotrs(h, fill, 8, 1, a, 9, w, 10, info);
  // HIP: hipsolverDnDgetrf(h, 7, 8, a, 9, work, pivots, info);
  // ROC: hipliftSolverDgetrf(h, 7, 8, a, 9, pivots, info);
  cusolverDnDgetrf(h, 7, 8, a, 9, work, pivots, info);
  // HIP: hipsolverDnDsyevd_bufferSize(h, job, fill, 8, a, 9, w, &size);
  // ROC: hipliftSolverWorkspace(8, &size);
  cusolverDnDsyevd_bufferSize(h, job, fill, 8, a, 9, w, &size);
  // HIP: hipsolverDnDsyevd(h, job, fill, 8, a, 9, w, work, size, info);
  // ROC: rocsolver_dsyevd(h, job, fill, 8, a, 9, w, work, info);
  cusolverDnDsyevd(h, job, fill, 8, a, 9, w, work, size, info);
#if CUDA_VERSION >= 11000
  // CHECK: int syevjInfo = 0;
  int syevjInfo = 0;
#endif
}
