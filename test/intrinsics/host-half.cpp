// Half in a file that a host compiler builds.
// RUN: %clangxx -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin %s -o %t
// RUN: %t | FileCheck --match-full-lines %s
#include <cstdio>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

struct __align__(8) Pair {
  __half2 value;
};

int main() {
  const Pair pair = {make_half2(__float2half(1.5f), __int2half_ru(2049))};
  const float2 parts = __half22float2(pair.value);
  // CHECK: 1.5 2050 8
  printf("%g %g %zu\n", parts.x, parts.y, alignof(Pair));
  // CHECK: 4200 1
  printf("%x %d\n", __half_as_ushort(__hadd(pair.value.x, pair.value.x)),
         __hlt(__half_raw{0x3c00}, pair.value.x));
  volatile float third = 1.0f / 3;
  // CHECK: 0.333984
  printf("%g\n", __bfloat162float(__float2bfloat16(third)));
}
