// RUN: %cuda --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines %s
#include <cuda.h>
// CHECK: #include <hipfft/hipfft.h>
#include <cufft.h>
// CHECK: #include <hipfft/hipfftXt.h>
#include <cufftXt.h>

#if !defined(_CUFFT_H_) || CUFFT_VERSION < 11000
#error the guard and version macros are lost
#endif

// CHECK: void transform(hipfftReal *samples, hipfftComplex *bins, hipStream_t stream, int *version) {
void transform(cufftReal *samples, cufftComplex *bins, cudaStream_t stream, int *version) {
  // CHECK: hipfftHandle plan;
  cufftHandle plan;
  // CHECK: hipfftType type = HIPFFT_R2C;
  cufftType type = CUFFT_R2C;
  // CHECK: hipfftResult result = hipfftPlan1d(&plan, 64, type, 1);
  cufftResult result = cufftPlan1d(&plan, 64, type, 1);
  // CHECK: hipfftSetStream(plan, stream);
  cufftSetStream(plan, stream);
  // CHECK: hipfftExecR2C(plan, samples, bins);
  cufftExecR2C(plan, samples, bins);
  // CHECK: hipfftExecC2C(plan, bins, bins, HIPFFT_BACKWARD);
  cufftExecC2C(plan, bins, bins, CUFFT_INVERSE);
#if CUDA_VERSION >= 8000
  // CHECK: hipfftXtExec(plan, bins, bins, HIPFFT_FORWARD);
  cufftXtExec(plan, bins, bins, CUFFT_FORWARD);
  // CHECK: hipLibXtDesc *spread;
  cudaLibXtDesc *spread;
  // CHECK: hipfftXtMalloc(plan, &spread, HIPFFT_XT_FORMAT_INPLACE);
  cufftXtMalloc(plan, &spread, CUFFT_XT_FORMAT_INPLACE);
  // CHECK: hipfftGetProperty((hipfftLibraryPropertyType)(MINOR_VERSION), version);
  cufftGetProperty(MINOR_VERSION, version);
#endif
}
