// PTX that is not translated breaks the build only where code is generated for it.
// RUN: %hiplift %s > %t.hip 2> %t.err
// RUN: FileCheck --input-file %t.hip %s
// RUN: %hiplift %t.hip | diff - %t.hip
// RUN: %hip --offload-arch=gfx942 -c -o %t.o %t.hip
// RUN: not %hip --offload-arch=gfx942 --cuda-device-only -DUSED -c -o %t.o %t.hip 2>&1 \
// RUN:   | FileCheck --check-prefix=EXPORTED %s
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -c -o %t.o %s
// RUN: not %retarget --offload-arch=gfx942 -DUSED -c -o %t.o %s 2>&1 \
// RUN:   | FileCheck --check-prefix=RETARGETED %s

// EXPORTED: error: call to {{.*}} inline PTX was not translated [hiplift-ptx]

__device__ inline float transpose(float *address, unsigned short h) {
  float x;
  // CHECK: {{^}} hiplift_untranslated_ptx() HIPLIFT_OMIT("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];"
  // CHECK-NEXT: {{^}} : "=f"(x) : "l"(address), "h"(h), "r"(hipSuccess + 1));
  // RETARGETED: :[[@LINE+1]]:3: error: inline PTX 'ldmatrix.sync.aligned.m8n8.x1.b16' is not
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];"
               : "=f"(x) : "l"(address), "h"(h), "r"(cudaSuccess + 1));
  return x;
}

__global__ void kernel(float *p) {
#ifdef USED
  *p = transpose(p, 0);
#endif
}
