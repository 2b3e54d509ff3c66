// One group of 32 threads fills a 16 by 16 float tile with ones.
#include <mma.h>
__global__ void ones(float *tile) {
  nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> f;
  nvcuda::wmma::fill_fragment(f, 1.0f);
  nvcuda::wmma::store_matrix_sync(tile, f, 16, nvcuda::wmma::mem_row_major);
}

// RUN: not %retarget --offload-arch=gfx942 -fsyntax-only %s 2>&1 | FileCheck %s
// CHECK: matrix-fragment.cu:{{.*}} [hiplift-wmma]
