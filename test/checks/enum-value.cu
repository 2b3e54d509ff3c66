// RUN: %retarget --cuda-host-only -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=" in ROCm" %s
// RUN: %retarget --cuda-host-only -fsyntax-only -fdiagnostics-parseable-fixits %s \
// RUN:   -fplugin-arg-hiplift-roc 2>&1 | FileCheck --check-prefix=ROC %s
// RUN: %observe --cuda-host-only -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=" in ROCm" %s
// RUN: %clang -x c -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin \
// RUN:   -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=" in ROCm" %s
#include <cublas_v2.h>

#define TRANSPOSED 1
enum Own { First = 7 };

int hits(cublasHandle_t handle, cublasStatus_t status, int flag) {
  // CHECK: :[[@LINE+3]]:33: warning: 7 stands for 'CUBLAS_STATUS_INVALID_VALUE', {{.*}} [hiplift-enum-value]
  // CHECK: fix-it:{{.*}}:{[[@LINE+2]]:33-[[@LINE+2]]:34}:"CUBLAS_STATUS_INVALID_VALUE"
  // ROC: :[[@LINE+1]]:33: warning: 7 stands for 'CUBLAS_STATUS_INVALID_VALUE'
  if (cublasDestroy(handle) ==  7)
    return 1;
  // CHECK: :[[@LINE+1]]:{{[0-9]+}}: warning: 0 stands for 'CUBLAS_OP_N'{{.*}} [hiplift-enum-value]
  cublasOperation_t plain = (cublasOperation_t)0;
  // CHECK: :[[@LINE+1]]:7: warning: 1 stands for 'CUBLAS_OP_T'{{.*}} [hiplift-enum-value]
  if (TRANSPOSED != plain)
    return 2;
  // CHECK: :[[@LINE+1]]:30: warning: a number becomes an enum {{.*}} 'CUBLAS_OP_N' is not 0; {{.*}} [hiplift-enum-value]
  plain = (cublasOperation_t)flag;
  switch ((int)status) {
  // CHECK: :[[@LINE+1]]:8: warning: 13 stands for 'CUBLAS_STATUS_EXECUTION_FAILED'{{.*}} [hiplift-enum-value]
  case 13:
    return 3;
  }
  return 0;
}

int misses(cublasStatus_t status, enum Own own, int number) {
  cublasOperation_t chosen = (cublasOperation_t)(number ? CUBLAS_OP_T : CUBLAS_OP_N);
  status = (cublasStatus_t)number;
  return status != 0 && status != CUBLAS_STATUS_INVALID_VALUE && own == 7 && number == 7 &&
         (int)status == number &&
         status == 7; // NOLINT(hiplift-enum-value)
}
