// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-runtime-source] %s
// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-runtime-source] %s
#include <nvrtc.h>

// CHECK: .cu:[[@LINE+1]]:{{.*}}: kernel source in a string is not translated{{.*}} [hiplift-runtime-source]
const char *source = "__global__ void fill(int *p) {"
                     "  *p = 1; }"
                     "__global__ void clear(int *p) { *p = 0; }";
const char *advice = "mark the function __global__";

void compile(nvrtcProgram *program) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'nvrtcCreateProgram': hipRTC gets the source untranslated{{.*}} [hiplift-runtime-source]
  nvrtcCreateProgram(program, source, "fill.cu", 0, nullptr, nullptr);
  nvrtcDestroyProgram(program);
}
