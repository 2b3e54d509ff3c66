// Each thread reads the centre of one texel in the first row.
#include <cuda_runtime.h>
__global__ void first_row(cudaTextureObject_t image, float *out) {
  out[threadIdx.x] = tex2D<float>(image, threadIdx.x + 0.5f, 0.5f);
}

// The simulator has no textures, and nor has gfx942.
// RUN: %retarget --offload-arch=gfx1100 --cuda-device-only -O3 -S -o - %s | FileCheck %s
// CHECK: image_sample
// RUN: not %retarget --offload-arch=gfx942 --cuda-device-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=GFX942
// GFX942: texture-fetch.cu:4:{{.*}} [hiplift-{{[a-z-]*}}texture{{[a-z-]*}}]
