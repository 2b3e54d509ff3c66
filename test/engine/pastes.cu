// A pasted name keeps its paste, and a header supplies CUDA's spellings.
// RUN: %cuda -fsyntax-only --cuda-host-only %s
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: %translate %s --roc | FileCheck --match-full-lines --check-prefix=ROC %s
// CHECK-DAG: #include <hiplift/names/runtime.h>
// CHECK-DAG: #include <hiplift/names/blas.h>
// CHECK-NOT: #include <hiplift/names/driver.h>
// ROC: #include <hiplift/names/roc/blas.h>
#include <cublas_v2.h>

// CHECK: #define ATTRIBUTE(name) cudaDevAttr##name
#define ATTRIBUTE(name) cudaDevAttr##name
// CHECK: #define COPY(kind) cudaMemcpy ## kind
#define COPY(kind) cudaMemcpy ## kind
#define JOIN(a, b) a##b
#define NUMBERED(n) current##n

int NUMBERED(1) = ATTRIBUTE(MultiProcessorCount) + COPY(HostToDevice);
cublasStatus_t scale(cublasHandle_t h, float *x) { return JOIN(cublas, Sscal)(h, 1, x, x, 1); }
