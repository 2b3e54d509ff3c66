// What nvcc includes by itself.
//
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: echo 'float f(float x) { return sqrt(x) + strlen(""); }' > %t.cpp
// RUN: %hiplift %t.cpp | diff %t.cpp -

// CHECK-DAG: #include <hip/hip_runtime.h>
// CHECK-DAG: #include <string.h>
// CHECK-DAG: #include <math.h>
bool describe(char *text, float x) {
  memset(text, 0, strlen(text));
  static_assert(sizeof sqrt(x) == sizeof x, "the float overload is visible on the host");
  assert(isdigit(*text) && time(nullptr) && INT_MAX);
  printf("%d", std::move(x) < std::numeric_limits<float>::max());
  free(malloc(1));
  return isnan(x);
}
