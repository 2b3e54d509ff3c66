// Overloads that become the same both stay, and one of them wins.
// RUN: %cuda -fsyntax-only --cuda-host-only %s
// RUN: %translate %s | FileCheck --match-full-lines %s
#include <cuda.h>

// CHECK: const char *HIPLIFT_PREFERRED describe(hipError_t, int);
const char *describe(cudaError_t, int);
// CHECK: const char *HIPLIFT_PREFERRED describe(hipError_t status, int line) { return "runtime"; }
const char *describe(cudaError_t status, int line) { return "runtime"; }
// CHECK: const char *describe(hipError_t result, int) { return "driver"; }
const char *describe(CUresult result, int) { return "driver"; }

struct Log {
  // CHECK: void add(hipError_t);
  void add(CUresult);
  // CHECK: void HIPLIFT_PREFERRED add(hipError_t);
  void add(cudaError_t);
};
// CHECK: void HIPLIFT_PREFERRED Log::add(hipError_t) {}
void Log::add(cudaError_t) {}
// CHECK: void Log::add(hipError_t) {}
void Log::add(CUresult) {}

// One function, whose type CUDA spells in two ways.
// CHECK: void wait(hipStream_t);
void wait(CUstream);
// CHECK: void wait(hipStream_t) {}
void wait(cudaStream_t) {}

// No compile sees both.
#ifdef DRIVER
void check(CUresult) {}
#else
// CHECK: void check(hipError_t) {}
// CHECK: void check(hipError_t) {}
void check(cudaError_t) {}
#endif

const char *use(Log log) {
  log.add(CUDA_SUCCESS);
  return describe(CUDA_SUCCESS, 1);
}
