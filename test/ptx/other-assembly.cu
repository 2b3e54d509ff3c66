// Assembly for other machines stays as it is, without a word. Line 1 is the added include.
// RUN: %hiplift %s 2> %t.err | sed 1d | diff - %s
// RUN: count 0 < %t.err

extern int renamed(void) asm("cp.async");
extern int other(void) __asm__("_" PREFIX "other");
asm(".globl start\nstart: ret");
#define ASM asm volatile
#define asm __asm__

void barriers(int x) {
  asm volatile("" ::: "memory");
  asm volatile("" : "+r"(x));
  asm volatile("" : : "r,m"(x) : "memory");
  asm volatile("// add.u32 %0, %0, 1;");
  asm(TEXT : "=r"(x));
}

void x86(int x, int y) {
  asm volatile("rdtsc" : "=a"(x), "=d"(y));
  asm("add %1, %0; not %0;" : "+r"(x) : "r"(y) : "cc");
  asm("fsqrt" : "=t"(x) : "f"(y));
  asm("mov table.u32, %%eax; .byte 0x90;" ::: "eax");
  asm goto("jmp %l0" : : : : done);
  __asm { mov eax, 1 }
done:;
}

void arm(int x, float f) {
  asm("vadd.f32 %0, %0, %0;" : "+t"(f));
  asm("vcvt.f32.s32 s0, s0; vmax.s16 q0, q0, q1;");
  asm("add.w %0, %0, #1; mov.16b v0, v1; b.eq 1f;" : "+l"(x));
  asm volatile("dmb ish" ::: "memory");
}

void power_riscv_and_mips(int x, double d) {
  asm volatile("trap");
  asm("add. %0, %0, %0; sync; isync;" : "+r"(x));
  asm("fabs %0, %0" : "+f"(d));
  asm volatile("fence.i; fence rw, rw;");
  asm("cvt.w.s %0, %0; abs.d %0, %0;" : "+f"(d));
}

void amd(int x, float f) {
  asm volatile("s_waitcnt lgkmcnt(0); s_barrier" ::: "memory");
  asm("v_add_f32 %0, %0, %0" : "+v"(f));
  asm("v_bfe_u32 %0, %0, 1, 2;" : "+v"(x));
}

void written_for_hip(int x) {
#ifdef __HIP_PLATFORM_AMD__
  asm("mov.u32 %0, %%laneid;" : "=r"(x));
#endif
}
