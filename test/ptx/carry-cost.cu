// A carry chain across statements keeps its flag in registers, and takes no shared memory.
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -O2 -S -o - %s | FileCheck %s
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -O0 -c -o %t.o %s
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -fgpu-rdc -c -o %t.o %s

// CHECK: v_add_co_u32
// CHECK: v_addc_co_u32
// CHECK: .amdhsa_group_segment_fixed_size 0{{$}}
__global__ void add(uint3 *sums, const uint3 *terms) {
  uint3 a = sums[threadIdx.x], b = terms[threadIdx.x];
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a.x) : "r"(b.x));
  asm volatile("addc.cc.u32 %0, %0, %1;" : "+r"(a.y) : "r"(b.y));
  asm volatile("addc.u32 %0, %0, %1;" : "+r"(a.z) : "r"(b.z));
  sums[threadIdx.x] = a;
}
