// RUN: not %retarget --offload-arch=gfx942 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --check-prefix=GPU --implicit-check-not=hiplift- %s
// RUN: %retarget --offload-arch=gfx90a --cuda-device-only -fsyntax-only %s 2>&1 | count 0
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --check-prefix=OBSERVED --implicit-check-not=hiplift- %s
__device__ float tex2D_own(const float *image) { return *image; }

__global__ void fetch(cudaTextureObject_t image, float *out) {
  out[0] = tex2D_own(out);
  // GPU: :[[@LINE+2]]:12: error: 'tex2D' needs texture hardware, which gfx942 lacks; {{.*}} [hiplift-texture]
  // OBSERVED: :[[@LINE+1]]:12: warning: 'tex2D' needs texture hardware, {{.*}} [hiplift-texture]
  out[1] = tex2D<float>(image, 0.5f, 0.5f);
}
