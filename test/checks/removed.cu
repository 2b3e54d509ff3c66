// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-removed] %s
// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-removed] %s
void wait() {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cudaThreadSynchronize' was removed in CUDA 13.0{{.*}} [hiplift-removed]
  cudaThreadSynchronize();
  cudaDeviceSynchronize();
}

// A program that keeps an old name alive has already dealt with it.
#define cudaThreadExit cudaDeviceReset
void end() { cudaThreadExit(); }
