// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-unsupported-header] %s
// RUN: not %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-unsupported-header] %s
#include <cuda_runtime.h>
#include "Inputs/npp.h"
#ifndef __HIP__
#include <nvjpeg.h>
#endif
// CHECK: .cu:[[@LINE+1]]:{{.*}}: 'npp.h' (npp) has no counterpart in ROCm; ROCm's nearest library is RPP{{.*}} [hiplift-unsupported-header]
#include <npp.h>
