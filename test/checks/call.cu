// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-call] %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-call] %s
// The plugin points at the use of the macro, and the command at its body.
// CHECK: .cu:{{[0-9]+}}:{{.*}}: the arguments of 'cudaEventCreate' may need to change, but a variable argument list{{.*}} [hiplift-call]
#define CREATE(...) cudaEventCreate(__VA_ARGS__)
#define CREATE_TIMER(event) cudaEventCreate(event, cudaEventDefault)
#define ALLOCATE(...) cudaMalloc(__VA_ARGS__)

void create(cudaEvent_t *event, void **memory) {
  CREATE(event);
  CREATE_TIMER(event);
  ALLOCATE(memory, 1);
}
