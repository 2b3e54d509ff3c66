// The forms of a statement, its operands and its literals.
// RUN: %recorded %s
#include "cases.h"

#define INCREMENT(value)                                                                           \
  asm volatile("add.u32 %0, %0, 1;"                                                                \
               : "+r"(value))

enum level : int { LOW, HIGH };

template <class T, int Count> __device__ T shifted(T value) {
  T result;
  asm("shl.b32 %0, %1, %2;" : "=r"(result) : "r"(value), "n"(Count));
  return result;
}

__device__ void run_cases(inputs i, results *out) {
  uint32_t a = i.r[0], b = i.r[1], words[3] = {i.r[0], i.r[1], i.r[2]}, calls = 0;
  R("swap", asm("{ .reg .b32 t; mov.b32 t, %0; mov.b32 %0, %1; mov.b32 %1, t; }" : "+r"(a), "+r"(b)); x = a - 2 * b);
  R("input is output", asm("add.u32 %0, %1, 1; add.u32 %0, %0, %1;" : "=r"(a) : "r"(a)); x = a);
  R("read once", asm("mad.lo.u32 %0, %1, %1, %1;" : "=r"(x) : "r"(++calls + a)); x += calls);
  R("unused", asm("mov.u32 %0, 5;" : "=r"(x) : "r"(++calls)); x += calls);
  R("if and else", if (i.n[0] % 2) INCREMENT(a); else asm("not.b32 %0, %0; shl.b32 %0, %0, 1;" : "+r"(a)); x = a);
  R("chosen output", asm("mov.b32 %0, 3;" : "=r"(*(i.n[0] % 2 ? &a : &b))); x = a - b);
  R("built-in variable", asm("add.u32 %0, %1, %2;" : "=r"(x) : "r"(threadIdx.x), "r"(warpSize)));
  R("pointers", const uint32_t *__restrict__ second; asm("add.u64 %0, %1, 4;" : "=l"(second) : "l"(&words[0])); x = *second);
  R("volatile", volatile int v = a; asm("neg.s32 %0, %0; neg.s32 %0, %0;" : "+r"(v)); x = v);
  F("members", float2 pair; asm("mov.b64 {%0, %1}, %2;" : "=f"(pair.x), "=f"(pair.y) : "l"(i.l[0])); x = pair.y);
  R("enum", level found; asm("and.b32 %0, %1, %2;" : "=r"(found) : "r"(a), "r"(HIGH)); x = found);
  R("comma", asm("mov.b32 %0, %1;" : "=r"(x) : "r"((calls++, a))));
  R("template", x = (shifted<uint32_t, 3>(a)));
  R("constant", asm("add.u32 %0, %1, %2;" : "=r"(x) : "r"(a), "n"((int)BLOCK_SIZE)));
  L("negative immediate", asm("add.s64 %0, %1, %2;" : "=l"(x) : "l"(i.l[0]), "n"(-5)));
  L("integer literals", asm("add.s64 %0, %1, -0x80000000; xor.b64 %0, %0, 0xffffffff00000001U; add.s64 %0, %0, 017 + 0b101 * (1 << 33); sub.s64 %0, %0, -1;" : "=l"(x) : "l"(i.l[0])));
  F("float literals", asm("fma.rn.f32 %0, %1, 0f3FB8AA3B, -1.5e-1; mul.rn.f32 %0, %0, 0d3FB999999999999A; add.rn.f32 %0, %0, .1;" : "=f"(x) : "f"(i.f[0])));
  D("double literals", asm("fma.rn.f64 %0, %1, 0d3FB999999999999A, 0.3;" : "=d"(x) : "d"(i.d[0])));
  D("float literal as double", asm("mul.rn.f64 %0, %1, 0f3FB8AA3B;" : "=d"(x) : "d"(i.d[0])));
  F("bits to float", asm("mov.b32 %0, %1;" : "=f"(x) : "r"(i.r[0])));
  R("float to bits", asm("mov.b32 %0, %1;" : "=r"(x) : "f"(i.f[0])));
  D("pack", asm("mov.b64 %0, {%1, %2};" : "=d"(x) : "r"(i.r[0]), "r"((int)i.r[1])));
  L("pack four", asm("mov.b64 %0, {%1, %2, %3, %1};" : "=l"(x) : "h"((short)i.h[0]), "h"(i.h[1]), "h"(i.h[2])));
  R("unpack", asm("mov.b64 {%0, %1}, %2;" : "=r"(a), "=r"(b) : "d"(i.d[0])); x = a - 3 * b);
  H("sink", asm("mov.b32 {_, %0}, %1;" : "=h"(x) : "r"(i.r[0])));
  R("scopes", asm("{ .reg .u32 t, %%r<3>; mov.u32 t, %1; { .reg .u32 t; mov.u32 t, 4; mov.u32 %%r2, t; } add.u32 %0, t, %%r2; }" : "=r"(x) : "r"(a)));
  F("empty", x = i.f[0]; asm volatile("" : "+f"(x)::"memory"));

  asm(R"ptx({
        .reg .pred below;  // A comment; with a semicolon.
        setp.lt.u32 below, %0, %1;
        /* Another. */ @below mov.u32 %0, %1;
      })ptx"
      : "+r"(a) // The maximum.
      : "r"(i.r[2]));
  R("raw string", x = a);
}
