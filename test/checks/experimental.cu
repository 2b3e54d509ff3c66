// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-experimental] %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-experimental] %s
// RUN: %hiplift --experimental %s 2> %t.err | FileCheck --check-prefix=ALLOWED %s
// RUN: count 0 < %t.err
#include <cuda.h>

// ALLOWED: {{^}}int fabric = hipMemHandleTypeFabric;
// CHECK: .cu:[[@LINE+1]]:{{.*}}: 'CU_MEM_HANDLE_TYPE_FABRIC' becomes 'hipMemHandleTypeFabric', which is experimental in ROCm 8.0{{.*}} [hiplift-experimental]
int fabric = CU_MEM_HANDLE_TYPE_FABRIC;
int none = CU_MEM_HANDLE_TYPE_NONE;
