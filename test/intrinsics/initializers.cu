// HIP's vectors take a value for every element, so short lists get the zeros that CUDA implies.
// RUN: %cuda -std=c++20 --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s -std=c++20 | FileCheck --match-full-lines %s
#include <cuda_runtime.h>

__device__ float first(float a, float b);

__device__ void fill(float4 other, float x) {
  // CHECK: float4 zero = {0, 0, 0, 0}, one = {1.0f, 0, 0, 0};
  float4 zero = {0}, one = {1.0f};
  // CHECK: const int2 negative = {-1, 0};
  const int2 negative = {-1};
  // CHECK: float3 two{x, first(x, 2), 0,};
  float3 two{x, first(x, 2),};
  // CHECK: other = float4{x, x, x, 0};
  other = float4{x, x, x};
  // CHECK{LITERAL}: float2 sums[8] = {{0, 0}};
  float2 sums[8] = {0};
  // CHECK{LITERAL}: int3 rows[2] = {{0, 0, 0}, {1, 2, 0}};
  int3 rows[2] = {{0}, {1, 2}};
  // CHECK: float3 named = {x, 2, 0};
  float3 named = {.x = x, .y = 2};

  // CHECK: float4 copy = {other}, none = {}, all = {1, 2, 3, 4};
  float4 copy = {other}, none = {}, all = {1, 2, 3, 4};
  // CHECK: float4 several[2] = {copy, all};
  float4 several[2] = {copy, all};
#define RGB 1, 2, 3
  // CHECK: float4 colour = {RGB, 1};
  float4 colour = {RGB, 1};
  // CHECK: float4 *pointer = {0};
  float4 *pointer = {0};
}

// CHECK: float2 flat[] = {{[{][{]}}1, 2}, {-3, 4}, {5, 0}};
float2 flat[] = {1, 2, -3, 4, 5};
// CHECK: int2 rows[2][2] = {{[{][{][{]}}1, 2}, {3, 4}}, {{[{][{]}}5, 0}}};
int2 rows[2][2] = {1, 2, 3, 4, 5};
// CHECK: int2 mixed[3] = {make_int2(1, 2), {3, 0}, {4, 5}};
int2 mixed[3] = {make_int2(1, 2), {3}, 4, 5};

struct List {
  __device__ List &operator=(int);
};
__device__ float4 reset(int i) {
  float4 sum, sums[2][2];
  // CHECK: sum = {1, 2, 0, 0}; sums[i][0] = {0, 0, 0, 0};
  sum = {1, 2}; sums[i][0] = {0};
  // CHECK: { List sum; sum = {1}; }
  { List sum; sum = {1}; }
  // CHECK: if (i) return {0, 0, 0, 0};
  if (i) return {0};
  // CHECK: return make_float4([]() -> int { return {1}; }(), 0, 0, 0);
  return make_float4([]() -> int { return {1}; }(), 0, 0, 0);
}

// CHECK: float4 *named(uchar4 pixel);
struct float4 *named(struct uchar4 pixel);

// CHECK: __device__ auto make(float2 a = {1, 0}, int b = {2}) -> float4 { return {}; }
__device__ auto make(float2 a = {1}, int b = {2}) -> float4 { return {}; }
