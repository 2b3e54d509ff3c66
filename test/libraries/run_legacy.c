// What hipBLAS receives from cublas.h's calls without a handle.
// RUN: %clang -fsyntax-only -w -isystem %cuda_root/include %s
// RUN: %hiplift %s > %t.c && %run_mocked | FileCheck --match-full-lines %s
#include <cublas.h>
#include <stdio.h>

int main(void) {
  // CHECK: hipblasCreate h
  cublasInit();
  // CHECK-NEXT: hipblasStrmm h right=1 lower=1 conjugate=1 unit=1 2 a b 4 b 4
  cublasStrmm('R', 'l', 'C', 'u', 1, 1, 2, (void *)"a", 3, (void *)"b", 4);
  // CHECK-NEXT: hipblasStrmm h right=0 lower=0 conjugate=0 unit=0 0.5 a b 4 b 4
  cublasStrmm('l', 'U', 'n', 'N', 1, 1, 0.5f, (void *)"a", 3, (void *)"b", 4);

  float x = 3;
  float product = cublasSdot(1, &x, 1, &x, 1);
  // CHECK-NEXT: 9 0
  printf("%g %d\n", product, cublasGetError());

  // An error waits through later calls, and is read once.
  cublasSdot(-1, &x, 1, &x, 1);
  cublasSdot(1, &x, 1, &x, 1);
  cublasStatus first = cublasGetError();
  // CHECK-NEXT: 1 0
  printf("%d %d\n", first == CUBLAS_STATUS_INVALID_VALUE, cublasGetError());

  void *memory;
  cublasAlloc(10, 4, &memory);
  // CHECK-NEXT: hipFree block40
  cublasFree(memory);
  // CHECK-NEXT: hipblasDestroy h
  cublasShutdown();
}
