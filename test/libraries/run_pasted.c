// A name that is pasted together still gets its arguments adapted.
// RUN: %clang -fsyntax-only -w -isystem %cuda_root/include %s
// RUN: %hiplift --roc %s > %t.c && %run_mocked | FileCheck --match-full-lines %s
#include <cusolverDn.h>
#include <cusparse.h>

#define FACTOR(type) cusolverDn##type##geqrf
#define MEASURE(type) cusparse##type##gemvi_bufferSize

int main(void) {
  // CHECK: rocsolver_sgeqrf tau
  // CHECK-NEXT: hipMemsetAsync info 0 4 stream
  FACTOR(S)(NULL, 1, 1, NULL, 1, (void *)"tau", NULL, 0, (void *)"info");

  int sizes[] = {-1, -1};
  MEASURE(S)(NULL, CUSPARSE_OPERATION_NON_TRANSPOSE, 6, 7, 1, sizes);
  // CHECK-NEXT: 42 -1
  printf("%d %d\n", sizes[0], sizes[1]);
}
