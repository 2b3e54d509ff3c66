// RUN: not %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-device-launch %s
__global__ void child() {}

#define LAUNCH(kernel) kernel<<<1, 1>>>()
#define KERNEL __global__ void

// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} [hiplift-device-launch]
__global__ void plain() { child<<<1, 1>>>(); }
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} [hiplift-device-launch]
__global__ void through_macro() { LAUNCH(child); }
// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} [hiplift-device-launch]
KERNEL hidden_qualifier() { child<<<1, 1>>>(); }

// CHECK: :[[@LINE+1]]:40: error: device code calls 'cudaFree', {{.*}} [hiplift-device-launch]
__global__ void release(void *block) { cudaFree(block); }

void host() {
  cudaFree(nullptr);
  child<<<1, 1>>>();
  LAUNCH(child);
}
