// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-ptx] %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-ptx] %s
// test/ptx/refused.cu has each reason.
__global__ void kernel(unsigned *p) {
  asm("not.b32 %0, %0;" : "+r"(p[0]));
  asm volatile("" ::: "memory");
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: inline PTX 'movmatrix.sync.aligned.m8n8.trans.b16' is not translated{{.*}} [hiplift-ptx]
  asm("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(p[1]));
}
