// The simulator itself, on plain HIP: each line of output depends on one of its mechanisms.
// RUN: %wavesim -o %t -- %hip %s
// RUN: env WAVESIM_ARCH=gfx942 %t | FileCheck %s --check-prefixes=CHECK,WAVE64
// RUN: env WAVESIM_ARCH=gfx1100 %t | FileCheck %s --check-prefixes=CHECK,WAVE32
// RUN: not env WAVESIM_ARCH=gfx90a %t 2>&1 | FileCheck %s --check-prefix=NOT-BUILT
// NOT-BUILT: wavesim: {{.*}}gfx90a.so
#include <hip/hip_runtime.h>
#include <stdio.h>

extern "C" __device__ int __ockl_wfred_add_i32(int);

__device__ __noinline__ unsigned long long vote_in_call(bool vote) { return __ballot(vote); }

__global__ void diverge(int turns) {
  unsigned long long in_branch = 0, in_loop = 0;
  if (threadIdx.x % 2 == 0)
    in_branch = vote_in_call(true);
  for (int i = 0; i < turns - int(threadIdx.x % 4); i++)
    in_loop = __ballot(true);
  const unsigned long long after = __ballot(true);
  const int sum = __ockl_wfred_add_i32(threadIdx.x);
  // WAVE64: branch 5555555555555555 loop 1111111111111111 after ffffffffffffffff sum 2016
  // WAVE32: branch 55555555 loop 11111111 after ffffffff sum 496
  if (threadIdx.x == 0)
    printf("branch %llx loop %llx after %llx sum %d\n", in_branch, in_loop, after, sum);
}

__device__ int totals[3];
__managed__ int managed = 5;
struct Scale {
  char unused;
  double factor;
};

__global__ void exchange_in_grid(Scale scale) {
  extern __shared__ int dynamic[];
  __shared__ int own;
  dynamic[threadIdx.x] = threadIdx.x;
  own = blockIdx.x;
  __syncthreads();
  atomicAdd(&totals[own], dynamic[blockDim.x - 1 - threadIdx.x] * (own + 1));
  __ockl_grid_sync();
  // CHECK: block 0 sees 9900, #1 hidden 2.50
  // CHECK: block 1 sees 14850, #1 hidden 2.50
  // CHECK: block 2 sees 4950, #1 hidden 2.50
  if (threadIdx.x == 0)
    printf("block %d sees %d, %s %.2f\n", own, totals[(own + 1) % gridDim.x], "#1 hidden",
           managed * scale.factor);
}

// CHECK: sin 0.8415
__global__ void use_device_library(float x) { printf("sin %.4f\n", sinf(x)); }

int main() {
  diverge<<<1, 64>>>(6);
  Scale scale = {0, 0.5};
  void *arguments[] = {&scale};
  if (hipLaunchCooperativeKernel(exchange_in_grid, 3, 100, arguments, 400, nullptr))
    return 1;
  use_device_library<<<1, 1>>>(1);
  // CHECK: too large 1
  diverge<<<1, 2048>>>(1);
  printf("too large %d\n", hipGetLastError() == hipErrorInvalidConfiguration);
}
