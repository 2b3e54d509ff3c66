// The program's own operators on float3 are used: the kernel adds b to a, then scales a by b.
#include <cuda_runtime.h>
__host__ __device__ inline float3 operator*(float3 l, float3 r) { return {l.x * r.x, l.y * r.y, l.z * r.z}; }
__host__ __device__ inline void operator+=(float3 &l, float3 r) { l.x += r.x; l.y += r.y; l.z += r.z; }
__global__ void advance(float3 *a, float3 b) {
  *a += b;
  *a = *a * b;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  float3 *a = allocate<float3>(1);
  *a = make_float3(1, 2, 3);
  advance<<<1, 1>>>(a, make_float3(4, 5, 6));
  finish();
  printf("%g %g %g\n", a->x, a->y, a->z);
}
