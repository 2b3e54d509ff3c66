// The header is found and the vector is scaled by two.
#include <cublas_v2.h>
cublasStatus_t double_all(cublasHandle_t h, float *x, int n) {
  const float two = 2.0f;
  return cublasSscal(h, n, &two, x, 1);
}

// RUN: %retarget --offload-arch=gfx942 --cuda-host-only -O1 -S -emit-llvm -o - %s | FileCheck %s
// CHECK: store float 2.0{{.*}}, ptr [[TWO:%[0-9]+]]
// CHECK: call i32 @hipblasSscal(ptr noundef %0, i32 noundef %2, {{.*}} [[TWO]], ptr noundef %1, i32 noundef 1)
