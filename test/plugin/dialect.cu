// What nvcc accepts is at most a warning when retargeting, unless the user says otherwise.
// RUN: %small_retarget --cuda-host-only -fsyntax-only -Werror %s 2>&1 | FileCheck %s
// RUN: not %small_retarget --cuda-host-only -fsyntax-only -Werror=c++11-narrowing %s
// RUN: %small_retarget --cuda-host-only -fsyntax-only -Wno-c++11-narrowing %s 2>&1 | not grep narrow
#define FORMAT "d"
// CHECK: warning: invalid suffix on literal
const char *format = "%"FORMAT;

void narrow(int n) {
  // CHECK: warning: non-constant-expression cannot be narrowed
  unsigned values[] = {n};
}

// Only ROCm's warnings about an ignored result go.
[[nodiscard]] int own();
// RUN: %small_retarget --cuda-host-only -fsyntax-only -DIGNORE %s 2>&1 | grep 'ignoring return value'
#ifdef IGNORE
void ignore() { own(); }
#endif
