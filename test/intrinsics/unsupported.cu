// What AMD GPUs cannot do is reported by name.
// RUN: not %retarget --offload-arch=gfx90a --cuda-host-only -fsyntax-only %s 2>&1 | FileCheck %s
__global__ void kernel(cudaTextureObject_t image, float *out) {
  // CHECK-DAG: :[[@LINE+1]]:{{.*}}'__barrier_sync'{{.*}}__syncthreads{{.*}}[hiplift-unsupported]
  __barrier_sync(1);
  // CHECK-DAG: :[[@LINE+1]]:{{.*}}'__cluster_barrier_wait'{{.*}}no clusters{{.*}}[hiplift-unsupported]
  __cluster_barrier_wait();
  // CHECK-DAG: :[[@LINE+1]]:{{.*}}ignores the level{{.*}}[hiplift-lossy]
  *out = tex2DLayeredLod<float>(image, 0, 0, 0, 1);
}
