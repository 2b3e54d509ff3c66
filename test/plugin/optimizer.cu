// Undefined behaviour that nvcc 13.0 compiles to what the author meant.
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -O3 -w -S -emit-llvm %s -o - | FileCheck %s

// CHECK-LABEL: define {{.*}} @pun(
// CHECK: load float
extern "C" __global__ void pun(float *real, int *bits, float *out) {
  *real = 1;
  *bits = 2;
  *out = *real;
}

__device__ int set(int *cell) { *cell = 1; }

// CHECK-LABEL: define {{.*}} @no_return(
// CHECK: store i32 1
// CHECK: ret void
extern "C" __global__ void no_return(int *cell) { set(cell); }

__device__ int broadcast(int value) { return __shfl_sync(~0U, value, 0); }

// CHECK-LABEL: define {{.*}} @unset(
// CHECK: br i1
// CHECK: atomicrmw
extern "C" __global__ void unset(int *counter, int *out) {
  int first;
  if (threadIdx.x == 0)
    first = atomicAdd(counter, 32);
  out[threadIdx.x] = broadcast(first);
}
