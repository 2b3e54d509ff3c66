// The types and values of min, max and CUDA's own math functions, on the device and the host, and
// the layout of the vector types.
// RUN: %recorded %s
#include <algorithm>
#include <cuda_runtime.h>
#include <math_constants.h>
#include <stdint.h>
using namespace std;

// Tells apart the arithmetic types of int's size and above.
template <class T> __host__ __device__ int kind(T) { return int(sizeof(T)) * 4 + (T(0.5) > 0) * 2 + (T(-1) > T(1)); }

#define OPERANDS \
  const int i = int(in.integer[0]); \
  const unsigned u = unsigned(in.integer[1]); \
  const long l = long(in.integer[0]); \
  const unsigned long ul = in.integer[1]; \
  const long long ll = (long long)in.integer[2]; \
  const unsigned long long ull = in.integer[0]; \
  const short s = short(in.integer[2]); \
  const unsigned char c = (unsigned char)in.integer[1]; \
  const float f = from_bits<float>(in.f32[0]), g = from_bits<float>(in.f32[1]); \
  const double d = from_bits<double>(in.f64[1]);

// Adding 0 drops the sign of a zero, which the simulator does not order as the GPUs do.
#define PAIR(X, a, b) X(min(a, b) + 0) X(max(b, a) + 0) X(kind(min(a, b)) * 100 + kind(max(b, a)))
#define CASES(X) \
  PAIR(X, i, u) PAIR(X, u, 7U) PAIR(X, l, ul) PAIR(X, l, 7L) PAIR(X, ul, 7UL) PAIR(X, ll, ull) PAIR(X, ll, 7LL) \
  PAIR(X, ull, 7ULL) PAIR(X, s, i) PAIR(X, c, 100) PAIR(X, s, c) PAIR(X, s, u) PAIR(X, f, g) PAIR(X, f, d) PAIR(X, d, 0.25) \
  X(umin(i, u)) X(umax(i, u)) X(llmin(l, ll)) X(llmax(l, ll)) X(ullmin(l, ul)) X(ullmax(l, ul))

#include "Inputs/cases.h"

enum { POINTS = 5, FUNCTIONS = 11 };

template <class T> __host__ __device__ void compute(T x, double *out) {
  T sine, cosine;
  sincospi(x, &sine, &cosine);
  const T values[FUNCTIONS] = {rsqrt(x), rcbrt(x), sinpi(x), cospi(x), sine + 2 * cosine, erfcx(x * 200),
                               erfinv(x), erfcinv(x), normcdf(-x), normcdfinv(x), exp10(x)};
  for (int i = 0; i < FUNCTIONS; i++)
    out[i] = values[i] + 0;
}
template <class T> __global__ void compute_on_device(T x, double *out) { compute(x, out); }

// The last digits differ between math libraries.
template <class T> void print_math(int digits) {
  const T points[POINTS] = {T(1e-20), T(0.0625), T(0.3), T(0.5), T(0.99)};
  double *out = allocate<double>(2 * FUNCTIONS);
  for (const T x : points) {
    compute(x, out);
    compute_on_device<<<1, 1>>>(x, out + FUNCTIONS);
    finish();
    for (int i = 0; i < 2 * FUNCTIONS; i++)
      printf("%.*g%c", digits, out[i], i % FUNCTIONS == FUNCTIONS - 1 ? '\n' : ' ');
  }
}

#define LAYOUT(T) printf(" %zu/%zu", sizeof(T), alignof(T));
#define NARROW(T) LAYOUT(T##1) LAYOUT(T##2) LAYOUT(T##3) LAYOUT(T##4) puts(" " #T);
#define WIDE(T, a, b) LAYOUT(T##1) LAYOUT(T##2) LAYOUT(T##3) LAYOUT(a) LAYOUT(b) puts(" " #T);

int main() {
  run_cases();
  printf("host %g %g %zu %u %lld\n", min(0.25, 0.75), max(0.5f, 0.25), max(size_t(1) << 40, size_t(2)), min(-1, 3U), llmin(-1, 1LL << 40));
  print_math<float>(4);
  print_math<double>(11);
  printf("%a %a\n", CUDART_PI_F, CUDART_L2E);
  NARROW(char) NARROW(uchar) NARROW(short) NARROW(ushort) NARROW(int) NARROW(uint) NARROW(float)
  WIDE(long, long4_16a, long4_32a) WIDE(ulong, ulong4_16a, ulong4_32a) WIDE(double, double4_16a, double4_32a)
  WIDE(longlong, longlong4_16a, longlong4_32a) WIDE(ulonglong, ulonglong4_16a, ulonglong4_32a)
}
