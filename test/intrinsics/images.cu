// Textures and surfaces, on GPUs that have them.
// RUN: %if cuda-surfaces %{ %cuda --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s %}
// RUN: %retarget --offload-arch=gfx90a --cuda-device-only -O2 -S %s -o - | FileCheck %s
// RUN: %retarget --offload-arch=gfx1100 --cuda-device-only -O2 -S %s -o - | FileCheck %s
#include <cuda_runtime.h>

// CHECK-LABEL: {{^}}plain:
// CHECK: image_sample
// CHECK-NOT: image_get_resinfo
// CHECK: image_store
extern "C" __global__ void plain(cudaTextureObject_t from, cudaSurfaceObject_t to, int x) {
  surf2Dwrite(tex2D<float>(from, x, 0.5f), to, x * 4, 0, cudaBoundaryModeZero);
}

// CHECK-LABEL: {{^}}clamped:
// CHECK: {{[sv]}}_m{{in|ax|ed3}}
// CHECK: image_load
extern "C" __global__ void clamped(cudaSurfaceObject_t from, uchar4 *to) {
  *to = surf1Dread<uchar4>(from, threadIdx.x * 4, cudaBoundaryModeClamp);
}

// A layer is no mipmap level.
// CHECK-LABEL: {{^}}layers:
// CHECK-NOT: _mip
// CHECK: image_store {{.*}}{{ da|_ARRAY}}
extern "C" __global__ void layers(cudaSurfaceObject_t image, int layer) {
  float4 value;
  surf2DLayeredread(&value, image, 16, 1, layer);
  surf2DLayeredwrite(value, image, 16, 1, layer + 1);
}

extern "C" __global__ void others(cudaSurfaceObject_t image, int z) {
  surf3Dwrite(surfCubemapread<int>(image, 4, 1, z), image, 4, 1, z, cudaBoundaryModeClamp);
  surf1DLayeredwrite(short(1), image, 2, z);
}
