// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-deprecated] %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-deprecated] %s
void configure(cudaStream_t stream) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cudaDeviceSetSharedMemConfig' is deprecated since CUDA 12.4{{.*}} [hiplift-deprecated]
  cudaDeviceSetSharedMemConfig({});
  cudaDeviceSetCacheConfig({});
  // NOLINTNEXTLINE(hiplift-deprecated)
  cudaDeviceSetSharedMemConfig({});
}
