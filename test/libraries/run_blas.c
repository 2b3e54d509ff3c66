// What hipBLAS receives from the cuBLAS calls that it would refuse as they are.
// RUN: %clang -fsyntax-only -w -isystem %cuda_root/include %s
// RUN: %hiplift %s > %t.c && %run_mocked | FileCheck --match-full-lines %s
#include <cublas_v2.h>
#include <stdio.h>

int main(void) {
  // CHECK: 0
  printf("%d\n", cublasSetMathMode(NULL, CUBLAS_TF32_TENSOR_OP_MATH));
  // CHECK-NEXT: hipblasGemmEx plain32=1
  cublasGemmEx(NULL, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, NULL, NULL, CUDA_R_32F, 1, NULL, CUDA_R_32F,
               1, NULL, NULL, CUDA_R_32F, 1, CUBLAS_COMPUTE_32F_FAST_TF32, CUBLAS_GEMM_DEFAULT);

  int version = 0, major = 0, minor = 0, patch = 0;
  cublasGetVersion(NULL, &version);
  cublasGetProperty(MAJOR_VERSION, &major);
  cublasGetProperty(MINOR_VERSION, &minor);
  cublasGetProperty(PATCH_LEVEL, &patch);
  // CHECK-NEXT: 1 1
  printf("%d %d\n", version == CUBLAS_VERSION, version == major * 10000 + minor * 100 + patch);
}
