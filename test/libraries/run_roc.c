// What rocBLAS, rocSOLVER and rocSPARSE receive, and what their callers get back.
// RUN: %clang -fsyntax-only -w -isystem %cuda_root/include %s
// RUN: %hiplift --roc %s > %t.c && %run_mocked | FileCheck --match-full-lines %s
#include <cusolverDn.h>
#include <cusparse.h>

int main(void) {
  // CHECK: rocblas_gemm_ex c c complex=1,1
  cublasGemmEx(NULL, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, NULL, NULL, CUDA_C_32F, 1, NULL, CUDA_C_32F,
               1, NULL, "c", CUDA_C_32F, 1, CUBLAS_COMPUTE_32F_PEDANTIC, CUBLAS_GEMM_DEFAULT);

  // CHECK-NEXT: rocsolver_sgetrf pivots info
  cusolverDnSgetrf(NULL, 1, 1, NULL, 1, NULL, (void *)"pivots", (void *)"info");
  // CHECK-NEXT: rocsolver_sgetrf_npvt info
  cusolverDnSgetrf(NULL, 1, 1, NULL, 1, NULL, NULL, (void *)"info");
  // CHECK-NEXT: rocsolver_sgeqrf tau
  // CHECK-NEXT: hipMemsetAsync info 0 4 stream
  cusolverDnSgeqrf(NULL, 1, 1, NULL, 1, (void *)"tau", NULL, 0, (void *)"info");

  // The size_t that rocSPARSE writes reaches neither the int's neighbour nor, if too large, the
  // int.
  int sizes[] = {-1, -1};
  cusparseOperation_t none = CUSPARSE_OPERATION_NON_TRANSPOSE;
  cusparseStatus_t small = cusparseSgemvi_bufferSize(NULL, none, 6, 7, 1, sizes);
  cusparseStatus_t large = cusparseSgemvi_bufferSize(NULL, none, 1 << 16, 1 << 15, 1, sizes);
  // CHECK-NEXT: 42 -1 0 1
  printf("%d %d %d %d\n", sizes[0], sizes[1], small, large != CUSPARSE_STATUS_SUCCESS);

  cudaDataType type = CUDA_R_32F;
  cusparseDnVecGet(NULL, NULL, NULL, &type);
  // CHECK-NEXT: 1
  printf("%d\n", type == CUDA_C_64F);

  // CHECK-NEXT: rocsparse_zcsr2csc rows offsets buffer
  cusparseCsr2cscEx2(NULL, 1, 1, 1, NULL, NULL, NULL, NULL, (void *)"offsets", (void *)"rows", type,
                     CUSPARSE_ACTION_NUMERIC, CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_CSR2CSC_ALG1,
                     "buffer");
}
