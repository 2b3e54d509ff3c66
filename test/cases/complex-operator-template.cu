// The program's operator template multiplies as complex numbers, so i times i is (-1, 0).
#include <cuComplex.h>
#include <type_traits>
template <class C, std::enable_if_t<std::is_same_v<C, cuFloatComplex> || std::is_same_v<C, cuDoubleComplex>, int> = 0>
__host__ __device__ C operator*(C l, C r) { return C{l.x * r.x - l.y * r.y, l.x * r.y + l.y * r.x}; }
__global__ void square_of_i(cuDoubleComplex *out) {
  const cuDoubleComplex i = make_cuDoubleComplex(0, 1);
  *out = i * i;
}

// RUN: %recorded %s
#include "recorded.h"
int main() {
  cuDoubleComplex *out = allocate<cuDoubleComplex>(1);
  square_of_i<<<1, 1>>>(out);
  finish();
  printf("%g %g\n", out->x, out->y);
}
