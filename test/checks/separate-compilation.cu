// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 | FileCheck --implicit-check-not=hiplift- %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 | FileCheck --implicit-check-not=hiplift- %s
// RUN: not %retarget --offload-arch=gfx942 -c -o %t.o %s 2>&1 | FileCheck --check-prefix=WHOLE %s
// WHOLE: error: device code uses {{.*}} [hiplift-separate-compilation]
// RUN: %retarget --cuda-host-only -fsyntax-only -fgpu-rdc %s 2>&1 | count 0
__device__ float elsewhere(float), later(float), only_named(float), only_in_dead_code(float);
extern __shared__ float dynamic[];

inline __device__ float never_called() { return only_in_dead_code(1); }

__global__ void kernel(float *out) {
  out[0] = later(dynamic[0]) + sizeof(only_named(1));
  // CHECK: :[[@LINE+1]]:12: warning: device code uses 'elsewhere', which this file does not define; {{.*}} [hiplift-separate-compilation]
  out[1] = elsewhere(out[1]);
}

__device__ float later(float x) { return x; }
