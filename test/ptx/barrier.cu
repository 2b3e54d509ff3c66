// An empty statement that pins a value of each thread's own.
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -O1 -S -o - %s | FileCheck %s
// CHECK: global_store_dword
__global__ void pin(int *out) {
  int x = threadIdx.x;
  asm volatile("" : "+r"(x));
  *out = x;
}
