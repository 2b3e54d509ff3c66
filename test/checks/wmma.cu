// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-wmma] %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-wmma] %s
// CHECK: .cu:[[@LINE+1]]:{{.*}}: 'mma.h' (wmma) has no counterpart in ROCm{{.*}} [hiplift-wmma]
#include <mma.h>

__global__ void multiply(int wmma_tiles) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'nvcuda::wmma' (wmma) has no counterpart in ROCm{{.*}} [hiplift-wmma]
  using namespace nvcuda::wmma;
}
