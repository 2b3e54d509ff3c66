// RUN: %cuda --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines %s
#include <cuda.h>
// CHECK: #include <hipblaslt/hipblaslt.h>
#include <cublasLt.h>

#if CUDA_VERSION >= 11040
void multiply(const float *alpha, const half *a, half *d, cudaStream_t stream) {
  // CHECK: hipblasLtHandle_t h;
  cublasLtHandle_t h;
  // CHECK: hipblasStatus_t status = hipblasLtCreate(&h);
  cublasStatus_t status = cublasLtCreate(&h);
  // CHECK: hipblasLtMatmulDesc_t desc;
  cublasLtMatmulDesc_t desc;
  // CHECK: hipblasLtMatmulDescCreate(&desc, HIPBLAS_COMPUTE_32F, HIP_R_32F);
  cublasLtMatmulDescCreate(&desc, CUBLAS_COMPUTE_32F, CUDA_R_32F);
  // CHECK: hipblasLtEpilogue_t last = HIPBLASLT_EPILOGUE_GELU_BIAS;
  cublasLtEpilogue_t last = CUBLASLT_EPILOGUE_GELU_BIAS;
  // CHECK: hipblasLtMatmulDescSetAttribute(desc, HIPBLASLT_MATMUL_DESC_EPILOGUE, &last, sizeof last);
  cublasLtMatmulDescSetAttribute(desc, CUBLASLT_MATMUL_DESC_EPILOGUE, &last, sizeof last);
  // CHECK: hipblasLtMatrixLayout_t m;
  cublasLtMatrixLayout_t m;
  // CHECK: hipblasLtMatrixLayoutCreate(&m, HIP_R_16F, 8, 8, 8);
  cublasLtMatrixLayoutCreate(&m, CUDA_R_16F, 8, 8, 8);
  // CHECK: hipblasLtMatmulHeuristicResult_t best = {};
  cublasLtMatmulHeuristicResult_t best = {};
  // CHECK: hipblasLtMatmul(h, desc, alpha, a, m, a, m, alpha, d, m, d, m, &best.algo, 0, best.workspaceSize, stream);
  cublasLtMatmul(h, desc, alpha, a, m, a, m, alpha, d, m, d, m, &best.algo, 0, best.workspaceSize, stream);
  // CHECK: const char *text = hipblasStatusToString(status);
  const char *text = cublasLtGetStatusString(status);
  // CHECK: size_t version = hipliftBlasLtGetVersion();
  size_t version = cublasLtGetVersion();
}
#endif
