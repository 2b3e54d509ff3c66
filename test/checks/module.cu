// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-module] %s
// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-module] %s
#include <cuda.h>

// CHECK: .cu:[[@LINE+1]]:{{.*}}: AMD GPUs cannot load a PTX module{{.*}} [hiplift-module]
const char *text = ".version 8.0\n.target sm_80\n";
const char *advice = "the target is sm_80";

void load(CUmodule *module) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cuModuleLoadData': HIP loads AMD code objects{{.*}} [hiplift-module]
  cuModuleLoadData(module, text);
  cuModuleUnload(*module);
}
