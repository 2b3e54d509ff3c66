// What translated statements look like. test/semantics/ptx checks what they compute.
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: %hiplift %s > %t.cu && %hiplift %t.cu | diff - %t.cu
// RUN: %hip --offload-arch=gfx1100 --cuda-device-only -Wall -Wextra -Werror -std=c++11 -c -o %t.o %t.cu

// CHECK-DAG: #include <hiplift/ptx/integer.h>
// CHECK-DAG: #include <hiplift/ptx/special.h>

// CHECK: #define HALVE(x) (x) = hiplift::ptx::shr<uint32_t>(8, 1)
#define HALVE(x) asm("shr.u32 %0, 8, 1;" : "=r"(x))

__global__ void kernel(unsigned long long a, unsigned long long *wide, unsigned *p, float f) {
  unsigned x, y;
  // CHECK: *wide = hiplift::ptx::mul_hi<uint64_t>(a, wide[1]);
  asm("mul.hi.u64 %0, %1, %2;" : "=l"(*wide) : "l"(a), "l"(wide[1]));
  // CHECK: x = hiplift::ptx::laneid();
  __asm__ __volatile__("mov.u32 %0, %%laneid;" : "=r"(x));
  // CHECK: f = hiplift::ptx::add<float>(f, 0x3F800000U, hiplift::ptx::rz | hiplift::ptx::ftz);
  __asm("add.rz.ftz" ".f32 %0, %0, 0f3F800000;" : "+f"(f));
  // CHECK: y = (hiplift::ptx::cvt<int32_t, float>(f, hiplift::ptx::rni));
  asm("cvt.rni.s32.f32 %[to], %[from];" : [to] "=r"(y) : [from] "f"(f));

  // Operands are translated too.
  // CHECK: p[0] = hiplift::ptx::add<uint32_t>(hipSuccess + x, y);
  asm("add.u32 %0, %1, %2;" : "=r"(p[0]) : "r"(cudaSuccess + x), "r"(y));

  // CHECK:      if (x)
  // CHECK-NEXT:   hiplift::ptx::trap();
  // CHECK-NEXT: else
  // CHECK-NEXT:   HALVE(p[1]);
  if (x)
    asm("trap;");
  else
    HALVE(p[1]);

  // An updated operand is evaluated once.
  // CHECK: __extension__({ auto &ptxout_0 = p[y++]; hiplift::ptx::reg ptx_0 = ptxout_0; {{.*}} ptxout_0 = ptx_0; });
  asm("not.b32 %0, %0;" : "+r"(p[y++]));

  // An input may share an output's register.
  // CHECK: __extension__({ hiplift::ptx::reg ptx_0; ptx_0 = y; {{.*}} ptx_0 = ptx::bit_not<uint32_t>(ptx_0); } x = ptx_0; });
  asm("not.b32 %0, %1;" : "=r"(x) : "0"(y));

  // Each instruction stays on its line.
  // CHECK:      __extension__({ hiplift::ptx::reg ptx_0 = x, ptx_1 = y; { namespace ptx = hiplift::ptx;
  // CHECK-NEXT:   ptx::reg ptx_p;
  // CHECK-NEXT:   ptx_p = ptx::setp<uint32_t>(ptx_0, ptx_1, ptx::lt);
  // CHECK-NEXT:   if (!ptx_p) ptx_0 = ptx::sub<uint32_t>(ptx_0, ptx_1);
  // CHECK-EMPTY:
  // CHECK-NEXT:   } x = ptx_0; });
  // CHECK-NEXT: p[2] = x;
  asm("{\n\t"
      ".reg .pred p;\n\t"
      "setp.lt.u32 p, %0, %1;\n\t"
      "@!p sub.u32 %0, %0, %1;\n\t"
      "}"
      : "+r"(x) : "r"(y));
  p[2] = x;
}
