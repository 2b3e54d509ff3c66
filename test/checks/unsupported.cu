// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-unsupported] %s
// RUN: not %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-unsupported] %s
void hits() {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cudaInitDevice' (runtime) has no counterpart in ROCm; use 'cudaSetDevice' instead{{.*}} [hiplift-unsupported]
  cudaInitDevice(0, 0, 0);
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cudaCtxResetPersistingL2Cache' (runtime) has no counterpart in ROCm; it only{{.*}} [hiplift-unsupported]
  cudaCtxResetPersistingL2Cache();
}

int cudaInitDeviceTwice, my_cudaInitDevice;

const char *near_misses() {
  cudaSetDevice(0); // Not cudaInitDevice.
  cudaInitDevice(0, 0, 0); // NOLINT(hiplift-unsupported)
#if 0
  cudaInitDevice(0, 0, 0);
#endif
  return "cudaInitDevice";
}

// CHECK: .cu:[[@LINE+1]]:{{.*}}: 'CUB_MSVC_VERSION' has no counterpart in ROCm, so this condition reads it as 0 [hiplift-unsupported]
#if CUB_MSVC_VERSION > 1900
#endif
#if defined(CUB_MSVC_VERSION)
#endif
