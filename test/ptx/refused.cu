// Each reason for leaving a statement untranslated. None of them may be silent.
// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=warning: %s
// RUN: %hiplift --warp=native %s 2>&1 > %t.hip | FileCheck --check-prefix=NATIVE %s

// CHECK: :[[@LINE+1]]:{{.*}} warning: inline PTX '....u32' is not translated, because macros
#define APPLY(op, x) asm(#op ".u32 %0, %0;" : "+r"(x))

__device__ void f(unsigned x, float y, float *p) {
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'movmatrix.sync.aligned.m8n8.trans.b16' is not translated, because hiplift has no equivalent; {{.*}} [hiplift-ptx]
  asm("not.b32 %0, %0; movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'add.future.u32' is not
  asm("add.future.u32 %0, %0, 1;" : "+r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'bra' is not
  asm("{ .reg .pred p; again: setp.ne.u32 p, %0, 0; @p bra again; }" : : "r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'exit' is not
  asm("exit;");
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'bar.sync' is not {{.*}} its operands have a form
  asm("bar.sync 1, 64;");
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'bar.sync' is not
  asm("bar.sync %0;" : : "r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'vadd4.u32.u32.u32' is not
  asm("vadd4.u32.u32.u32 %0.b10, %0, %0, %0;" : "+r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'mov.u32' is not {{.*}} '%clusterid.x' is neither
  asm("mov.u32 %0, %%clusterid.x;" : "=r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'mov.u32' is not {{.*}} its operands have a form
  asm("mov.u32 %0, %1;" : "=r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'mov.u32' is not {{.*}} constraint is not supported
  asm("mov.u32 %0, %1;" : "=r"(x) : "C"(name));

  // CHECK: :[[@LINE+1]]:3: warning: inline PTX '{' is not {{.*}} braces span several statements
  asm("{");
  asm(".reg .u32 t; .reg .pred p;");
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'mov.u32' is not {{.*}} 't' is neither declared
  asm("mov.u32 t, %0;" : : "r"(x));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'trap' is not {{.*}} predicate is not declared
  asm("@p trap;");
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX '}' is not
  asm("}");

  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'ld...' is not {{.*}} macros or conditionals build
  asm("ld" MODIFIERS " %0, [%1];" : "=f"(y) : "l"(p));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX '...' is not
  asm(TEXT : "=f"(y));
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'neg.f32' is not {{.*}} build its operands
  asm("neg.f32 %0, %0;" : OPERANDS);
  // CHECK: :[[@LINE+1]]:3: warning: inline PTX 'neg.f32' is not
  asm(
#ifdef NEGATE
      "neg.f32 %0, %0;"
#endif
      : "+f"(y));

  // CHECK: :[[@LINE+1]]:3: warning: '%smid' differs on AMD GPUs: {{.*}} [hiplift-lossy]
  asm("mov.u32 %0, %%smid;" : "=r"(x));
  // NATIVE-NOT: :[[@LINE+1]]:3:
  asm("mov.u32 %0, %%laneid;" : "=r"(x));
  // NATIVE: :[[@LINE+1]]:3: warning: inline PTX 'mov.u32' {{.*}} 'warp=native'
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(x));
  // NATIVE: :[[@LINE+1]]:3: warning: inline PTX 'activemask.b32' {{.*}} 'warp=native'
  asm("activemask.b32 %0;" : "=r"(x));
}
