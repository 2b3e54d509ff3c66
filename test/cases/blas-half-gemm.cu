// C becomes A times B in half precision, with the scalars passed as half values.
#include <cublas_v2.h>
#include <cuda_fp16.h>
cublasStatus_t product(cublasHandle_t h, int n, const __half *A, const __half *B, __half *C) {
  const __half one = __float2half(1.0f), zero = __float2half(0.0f);
  return cublasHgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, &one, A, n, B, n, &zero, C, n);
}

// RUN: %retarget --offload-arch=gfx942 --cuda-host-only -O1 -S -emit-llvm -o - %s | FileCheck %s
// CHECK: store {{half 0xH3C00|i16 15360}}, ptr [[ONE:%[0-9]+]]
// CHECK: call i32 @hipblasHgemm(ptr noundef %0, i32 noundef 111, i32 noundef 111, {{.*}} [[ONE]],
