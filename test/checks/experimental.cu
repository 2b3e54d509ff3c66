// RUN: echo 'name cudaDeviceReset hipDeviceReset experimental=7.2' > %t.rules
// RUN: %hiplift --rules=%t.rules %s 2>&1 > %t.hip \
// RUN:   | FileCheck --implicit-check-not=hiplift-experimental] %s
// RUN: %observe --cuda-host-only -fplugin-arg-hiplift-rules=%t.rules -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-experimental] %s
// RUN: %hiplift --experimental --rules=%t.rules %s 2> %t.err | FileCheck --check-prefix=ALLOWED %s
// RUN: count 0 < %t.err

// ALLOWED: {{^}}  hipDeviceReset();
void reset() {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cudaDeviceReset' becomes 'hipDeviceReset', which is experimental in ROCm 7.2{{.*}} [hiplift-experimental]
  cudaDeviceReset();
  cudaDeviceSynchronize();
}
