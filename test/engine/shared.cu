// Only a __shared__ object that may have a constructor is declared anew.
// RUN: %translate %s | FileCheck --match-full-lines %s
#include <curand_kernel.h>
typedef float real;
struct Plain { real x; int y[2]; };
struct Built { Plain p; __device__ Built() : p{1} {} };

__global__ void declare() {
  // CHECK: __shared__ unsigned int a[4];
  __shared__ unsigned int a[4];
  // CHECK: __shared__ Plain b; __shared__ real c; __shared__ float4 d[2];
  __shared__ Plain b; __shared__ real c; __shared__ float4 d[2];
  // CHECK: extern __shared__ Built e[]; __shared__ Built *f;
  extern __shared__ Built e[]; __shared__ Built *f;
  // CHECK: static HIPLIFT_SHARED Built g[2][2], HIPLIFT_STORAGE(h); HIPLIFT_NAME(h);
  __shared__ Built g[2][2], h;
  // CHECK: static HIPLIFT_SHARED __align__(16) Built i[2];
  static __shared__ __align__(16) Built i[2];
  // CHECK: alignas(16) __shared__ float l[4];
  __shared__ alignas(16) float l[4];
  // CHECK: alignas(16) static HIPLIFT_SHARED Built k[2];
  __shared__ alignas(16) Built k[2];
  // CHECK: static HIPLIFT_SHARED hiprandState_t j[32];
  __shared__ curandState_t j[32];
}
