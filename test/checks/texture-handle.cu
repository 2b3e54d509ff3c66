// RUN: not %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck -DLEVEL=error --implicit-check-not=hiplift- %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck -DLEVEL=warning --implicit-check-not=hiplift- %s
#include <stdint.h>

void hits(cudaTextureObject_t image, cudaSurfaceObject_t surface, uint64_t *out) {
  // CHECK: :[[@LINE+1]]:12: [[LEVEL]]: a texture object is used as a number, {{.*}} [hiplift-texture-handle]
  out[0] = image >> 56;
  // CHECK: :[[@LINE+1]]:3: [[LEVEL]]: a surface object is used as a number, {{.*}} [hiplift-texture-handle]
  surface |= 1;
}

bool misses(cudaTextureObject_t image, cudaTextureObject_t *all) {
  all[1] = image;
  *(all + 2) = 0;
  return image != 0 && ((uintptr_t)image >> 56);
}
