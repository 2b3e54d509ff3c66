// What only nvcc accepts: an empty statement that pins a value of each thread, and a missing comma.
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -O1 -S -o - %s | FileCheck %s
// CHECK: global_store_dword
__global__ void pin(int *out) {
  int x = threadIdx.x;
  asm volatile("" : "+r"(x));
  *out = x;
}

// CHECK: global_store_byte
__global__ void no_comma(char *out) { asm volatile("st.global.u8 [%1], %0;" ::"r"(1) "l"(out)); }
