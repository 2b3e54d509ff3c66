// RUN: not %retarget --offload-arch=gfx942 -c -o %t %s 2>&1 \
// RUN:   | FileCheck -DLEVEL=error --implicit-check-not=hiplift- %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck -DLEVEL=warning --implicit-check-not=hiplift- %s
template <int Count> __device__ float stage(int i) {
  __shared__ float tile[Count];
  return tile[i];
}

// CHECK: :[[@LINE+2]]:17: [[LEVEL]]: 'over' uses 65540 bytes of static shared memory, and {{.*}} 65536 for a block; {{.*}} [hiplift-shared-memory]
// CHECK: note: 'tile' takes 65536 bytes
__global__ void over(float *out) {
  __shared__ float one;
  *out = one + stage<16384>(threadIdx.x);
}

__global__ void at_the_limit(float *out) {
  extern __shared__ float dynamic[];
  *out = stage<16384>(0) + stage<16384>(1) + *dynamic;
}
