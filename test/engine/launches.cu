// RUN: %cuda -fsyntax-only --cuda-host-only %s
// RUN: %translate %s | FileCheck --match-full-lines --check-prefixes=CHECK,KEPT %s
// RUN: %translate %s --hip-kernel-execution-syntax \
// RUN:   | FileCheck --match-full-lines --check-prefixes=CHECK,GGL %s
#include <algorithm>
__global__ void none() {}
__global__ void one(int) {}
template <class T, int N> __global__ void pair(T) {}
template <int A, int B> constexpr int sum = A + B;
namespace inner { __global__ void deep(int) {} }
struct Table { void (*kernels[2])(int); };
struct Stream {};
template <class T> Stream &operator<<(Stream &s, T) { return s; }

// KEPT: #define RUN(kernel, ...) kernel<<<1, 2>>>(__VA_ARGS__)
// GGL: #define RUN(kernel, ...) hipLaunchKernelGGL(HIP_KERNEL_NAME(kernel), dim3(1), dim3(2), 0, 0, __VA_ARGS__)
#define RUN(kernel, ...) kernel<<<1, 2>>>(__VA_ARGS__)
// CHECK: #define SHAPED(...) none<<<__VA_ARGS__>>>()
#define SHAPED(...) none<<<__VA_ARGS__>>>()

void launch(int n, cudaStream_t s, Table *table, Stream out) {
  // KEPT: none<<<1, 2>>>();
  // GGL: hipLaunchKernelGGL(none, dim3(1), dim3(2), 0, 0);
  none<<<1, 2>>>();
  // KEPT: pair<int, 2><<<std::min(n, 8), n >> 1, sum<1, 2>, s>>>(hipSuccess);
  // GGL: hipLaunchKernelGGL(HIP_KERNEL_NAME(pair<int, 2>), dim3(std::min(n, 8)), dim3(n >> 1), (sum<1, 2>), s, hipSuccess);
  pair<int, 2><<<std::min(n, 8), n >> 1, sum<1, 2>, s>>>(cudaSuccess);
  // KEPT: if (n) ::inner::deep<<<n < 4 ? 1 : 2, n, 0>>>(n);
  // GGL: if (n) hipLaunchKernelGGL(::inner::deep, dim3(n < 4 ? 1 : 2), dim3(n), 0, 0, n);
  if (n) ::inner::deep<<<n < 4 ? 1 : 2, n, 0>>>(n);
  // KEPT: table->kernels[n]<<<1,
  // KEPT-NEXT: 1>>>(
  // GGL: hipLaunchKernelGGL(table->kernels[n], dim3(1),
  // GGL-NEXT: dim3(1), 0, 0,
  // CHECK-NEXT: n);
  table->kernels[n]<<<1,
                      1>>>(
      n);
  // KEPT: switch (n) { case 1: (*table->kernels)<<<1, 1>>>(1); }
  // GGL: switch (n) { case 1: hipLaunchKernelGGL((*table->kernels), dim3(1), dim3(1), 0, 0, 1); }
  switch (n) { case 1: (*table->kernels)<<<1, 1>>>(1); }
  RUN(one, 1);
  RUN(none);
  SHAPED(1, 2);
  // The macro is a statement, so an expression keeps its chevrons.
  // CHECK: n ? none<<<1, 1>>>() : one<<<1, 1>>>(1);
  n ? none<<<1, 1>>>() : one<<<1, 1>>>(1);
  // CHECK: operator<< <int>(out, 1);
  operator<< <int>(out, 1);
#ifndef __clang__
  // KEPT: one <<<2, 64 >>> (1);
  // GGL: hipLaunchKernelGGL(one, dim3(2), dim3(64), 0, 0, 1);
  one << <2, 64 >> > (1);
#endif
}
