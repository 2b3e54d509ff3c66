// The rounding helpers against the CPU's own rounding modes, on operands chosen to cancel, to tie,
// and to underflow or overflow.
// RUN: %clangxx -O1 -I%root/include -c -DREFERENCE -frounding-math %s -o %t.o
// RUN: %clangxx -O1 -I%root/include %s %t.o -o %t && %t | FileCheck %s
// CHECK: {{^}}0 of 8400000 differ
#include <cfenv>
#include <cmath>
#include <cstdio>
#include <hiplift/numeric/rounding.h>
#include <random>

enum { OPERATIONS = 7 };

template <class F> void compute_on_cpu(int mode, F a, F b, F c, long long n, F *out);

#ifdef REFERENCE
template <class F> void compute_on_cpu(int mode, F a, F b, F c, long long n, F *out) {
  fesetround(mode);
  out[0] = a + b;
  out[1] = a - c;
  out[2] = a * b;
  out[3] = a / b;
  out[4] = std::sqrt(a);
  out[5] = std::fma(a, b, c);
  out[6] = F(n);
  fesetround(FE_TONEAREST);
}
template void compute_on_cpu(int, float, float, float, long long, float *);
template void compute_on_cpu(int, double, double, double, long long, double *);
#else
using namespace hiplift;

static std::mt19937_64 generator;
static long total, different;

template <class F> static F draw() {
  typedef bits_type<F> word;
  const int width = fraction_bits<F>();
  const word top = infinity_bits<F>() >> width;
  const word near[] = {0, top / 4, top / 2, top / 4 * 3, top - 40, word(generator())};
  const word exponent = (near[generator() % 6] + generator() % 41) & top;
  const unsigned zeros = generator() % 2 ? 0 : generator() % (width + 1);
  const word rest = word(generator()) & ~infinity_bits<F>();
  return bit_cast<F>(word(exponent << width | rest >> zeros << zeros));
}

template <rounding R, class F> static void compare(int mode, F a, F b, F c, long long n) {
  const F ours[] = {add<R>(a, b),      subtract<R>(a, c), multiply<R>(a, b),   divide<R>(a, b),
                    square_root<R>(a), fused<R>(a, b, c), to_floating<F, R>(n)};
  F theirs[OPERATIONS];
  compute_on_cpu(mode, a, b, c, n, theirs);
  for (int i = 0; i < OPERATIONS; i++, total++)
    if (bits_of(ours[i]) != bits_of(theirs[i]) && !(is_nan(ours[i]) && is_nan(theirs[i])) &&
        different++ < 10)
      printf("operation %d, mode %d: %a %a %a gives %a, not %a\n", i, int(R), a, b, c, ours[i],
             theirs[i]);
}

template <class F> static void compare_many() {
  for (int i = 0; i < 200000; i++) {
    const F a = draw<F>(), b = draw<F>(), c = i % 4 == 0 ? -a * b : i % 16 == 1 ? a : draw<F>();
    const long long n = static_cast<long long>(generator()) >> i % 64;
    compare<rounding::zero>(FE_TOWARDZERO, a, b, c, n);
    compare<rounding::up>(FE_UPWARD, a, b, c, n);
    compare<rounding::down>(FE_DOWNWARD, a, b, c, n);
  }
}

int main() {
  compare_many<float>();
  compare_many<double>();
  printf("%ld of %ld differ\n", different, total);
}
#endif
