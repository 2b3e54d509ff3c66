// RUN: %cuda --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines --check-prefixes=CHECK,HIP %s
// RUN: %translate %s --roc | FileCheck --match-full-lines --check-prefixes=CHECK,ROC %s
#include <cuda.h>
// HIP: #include <hipblas/hipblas.h>
// ROC: #include <rocblas/rocblas.h>
#include <cublas_v2.h>

#if !defined(CUBLAS_API_H_) || CUBLAS_VERSION < 120000 || CUBLAS_VER_MAJOR < 12
#error the guard and version macros are lost
#endif

void constants() {
  // HIP: hipblasOperation_t operation = HIPBLAS_OP_T;
  // ROC: rocblas_operation operation = rocblas_operation_transpose;
  cublasOperation_t operation = CUBLAS_OP_T;
  // HIP: hipblasFillMode_t fill = HIPBLAS_FILL_MODE_LOWER;
  // ROC: rocblas_fill fill = rocblas_fill_lower;
  cublasFillMode_t fill = CUBLAS_FILL_MODE_LOWER;
  // HIP: hipblasDiagType_t diagonal = HIPBLAS_DIAG_UNIT;
  // ROC: rocblas_diagonal diagonal = rocblas_diagonal_unit;
  cublasDiagType_t diagonal = CUBLAS_DIAG_UNIT;
  // HIP: hipblasSideMode_t side = HIPBLAS_SIDE_RIGHT;
  // ROC: rocblas_side side = rocblas_side_right;
  cublasSideMode_t side = CUBLAS_SIDE_RIGHT;
  // HIP: hipblasPointerMode_t mode = HIPBLAS_POINTER_MODE_DEVICE;
  // ROC: rocblas_pointer_mode mode = rocblas_pointer_mode_device;
  cublasPointerMode_t mode = CUBLAS_POINTER_MODE_DEVICE;
  // HIP: hipblasGemmAlgo_t algorithm = HIPBLAS_GEMM_DEFAULT;
  // ROC: rocblas_gemm_algo algorithm = rocblas_gemm_algo_standard;
  cublasGemmAlgo_t algorithm = CUBLAS_GEMM_DEFAULT_TENSOR_OP;
  // HIP: hipblasStatus_t full = HIPBLAS_STATUS_ALLOC_FAILED;
  // ROC: rocblas_status full = rocblas_status_memory_error;
  cublasStatus_t full = CUBLAS_STATUS_ALLOC_FAILED;
  // HIP: hipblasStatus_t absent = HIPBLAS_STATUS_NOT_SUPPORTED;
  // ROC: rocblas_status absent = rocblas_status_not_implemented;
  cublasStatus_t absent = CUBLAS_STATUS_NOT_SUPPORTED;
  // CHECK: int cublas = 0, cublasOwnName = 0;
  int cublas = 0, cublasOwnName = 0;
}

// The header alone brings the runtime, complex and half types.
void functions(cudaStream_t stream, float *x, cuComplex *z, half *y, const float *const *batch, int *info) {
  // HIP: hipblasHandle_t h;
  // ROC: rocblas_handle h;
  cublasHandle_t h;
  // HIP: hipblasCreate(&h);
  // ROC: rocblas_create_handle(&h);
  cublasCreate(&h);
  // HIP: hipblasSetStream(h, stream);
  // ROC: rocblas_set_stream(h, stream);
  cublasSetStream_v2(h, stream);
  // HIP: hipblasSaxpy(h, 8, x, x, 1, x, 1);
  // ROC: rocblas_saxpy(h, 8, x, x, 1, x, 1);
  cublasSaxpy(h, 8, x, x, 1, x, 1);
  // HIP: hipblasCscal(h, 8, z, z + 1, 1);
  // ROC: rocblas_cscal(h, 8, (const rocblas_float_complex *)(z), (rocblas_float_complex *)(z + 1), 1);
  cublasCscal(h, 8, z, z + 1, 1);
  // HIP: hipblasHgemm({{.*}}, 3, (const hipblasHalf *)(y), {{.*}}, (hipblasHalf *)(y), 6);
  // ROC: rocblas_hgemm({{.*}}, 3, (const rocblas_half *)(y), {{.*}}, (rocblas_half *)(y), 6);
  cublasHgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 2, 3, y, y, 4, y, 5, y, y, 6);
  // HIP: hipblasSetMathMode(h, hipliftBlasMathMode(HIPBLAS_TF32_TENSOR_OP_MATH));
  // ROC: rocblas_set_math_mode(h, rocblas_default_math);
  cublasSetMathMode(h, CUBLAS_TF32_TENSOR_OP_MATH);
  // HIP: hipblasStatusToString(HIPBLAS_STATUS_SUCCESS);
  // ROC: rocblas_status_to_string(rocblas_status_success);
  cublasGetStatusString(CUBLAS_STATUS_SUCCESS);
#if CUDA_VERSION >= 12000
  // HIP: hipblasSscal_64(h, 8, x, x, 1);
  // ROC: rocblas_sscal_64(h, 8, x, x, 1);
  cublasSscal_64(h, 8, x, x, 1);
#endif
}

void mixed(cublasHandle_t h, cublasOperation_t op, cublasGemmAlgo_t algo, cudaDataType ta, cudaDataType tb,
           cudaDataType tc, const void *alpha, const void *a, const void *b, const void *beta, void *c) {
  // HIP: hipblasGemmEx(h, op, op, 1, 2, 3, alpha, a, ta, 4, b, tb, 5, beta, c, tc, 6, hipliftBlasComputeType(HIP_R_32F), algo);
  // ROC: rocblas_gemm_ex(h, op, op, 1, 2, 3, alpha, a, hipliftRocblasType(ta), 4, b, hipliftRocblasType(tb), 5, beta, c, hipliftRocblasType(tc), 6, c, hipliftRocblasType(tc), 6, hipliftRocblasComputeType(hipliftBlasComputeType(HIP_R_32F), tc), algo, 0, 0);
  cublasGemmEx(h, op, op, 1, 2, 3, alpha, a, ta, 4, b, tb, 5, beta, c, tc, 6, CUDA_R_32F, algo);
#if CUDA_VERSION >= 11000
  // CHECK: hipblasComputeType_t type = HIPBLAS_COMPUTE_32F_FAST_TF32;
  cublasComputeType_t type = CUBLAS_COMPUTE_32F_FAST_TF32;
  cublasGemmEx(h, op, op, 1, 2, 3, alpha, a, ta, 4, b, tb, 5, beta, c, tc, 6, type, algo);
#endif
}
