// CUDA's additions to the math library: their float overloads, and their host versions.
//
// In HIP a call such as rsqrt(1.0f) computes in double, and exists on the device alone.
#ifndef HIPLIFT_DEVICE_MATH_H
#define HIPLIFT_DEVICE_MATH_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

extern "C++" {
namespace hiplift {
// These compute in long double, and round once at the end.
namespace host_math {

typedef long double extended;
constexpr extended pi = 3.141592653589793238462643383279502884L;
constexpr extended root_pi = 1.772453850905516027298167483341145183L;
constexpr extended root_two = 1.414213562373095048801688724209698079L;

inline extended rsqrt(extended x) { return 1 / __builtin_sqrtl(x); }
inline extended rcbrt(extended x) { return 1 / __builtin_cbrtl(x); }
inline extended normcdf(extended x) { return __builtin_erfcl(-x / root_two) / 2; }

// The reduction is exact, so the zeros are.
inline extended sinpi(extended x) {
  const extended turn = __builtin_remainderl(x, 2);
  const extended folded = __builtin_fabsl(turn) > 0.5L ? __builtin_copysignl(1, turn) - turn : turn;
  return folded == 0 ? __builtin_copysignl(0, x) : __builtin_sinl(pi * folded);
}
inline extended cospi(extended x) {
  return sinpi(0.5L - __builtin_fabsl(__builtin_remainderl(x, 2)));
}

// Past 100, erfc nears the end of the range, and the asymptotic series is exact enough.
inline extended erfcx(extended x) {
  if (!(x > 100))
    return __builtin_expl(x * x) * __builtin_erfcl(x);
  const extended t = 1 / (2 * x * x);
  return (1 - t * (1 - 3 * t * (1 - 5 * t * (1 - 7 * t)))) / (root_pi * x);
}

// Newton's method on log(erfc), which is concave, for a `tail` in [0, 1/2].
inline extended invert_tail(extended tail) {
  extended x = __builtin_sqrtl(-__builtin_logl(tail));
  for (int i = 0; i < 8 && tail > 0; i++)
    x += __builtin_logl(__builtin_erfcl(x) / tail) * erfcx(x) * root_pi / 2;
  return x;
}

inline extended erfinv(extended y) {
  if (!(__builtin_fabsl(y) < 0.5L))
    return __builtin_copysignl(invert_tail(1 - __builtin_fabsl(y)), y);
  extended x = y * root_pi / 2;
  for (int i = 0; i < 6; i++)
    x -= (__builtin_erfl(x) - y) * __builtin_expl(x * x) * root_pi / 2;
  return x;
}
inline extended erfcinv(extended y) { return y < 0.5L ? invert_tail(y) : erfinv(1 - y); }
inline extended normcdfinv(extended p) { return -root_two * erfcinv(2 * p); }

} // namespace host_math
} // namespace hiplift

#define HIPLIFT_FOR_FLOAT(name)                                                                    \
  HIPLIFT_ANYWHERE float name(float x) HIPLIFT_RANK { return name##f(x); }
// The C library may declare these too. Device code prefers HIP's, which are on its own side.
#define HIPLIFT_FOR_HOST(name)                                                                     \
  inline double name(double x) HIPLIFT_RANK { return double(hiplift::host_math::name(x)); }        \
  inline float name##f(float x) HIPLIFT_RANK { return float(hiplift::host_math::name(x)); }        \
  HIPLIFT_FOR_FLOAT(name)

HIPLIFT_FOR_HOST(rsqrt)
HIPLIFT_FOR_HOST(rcbrt)
HIPLIFT_FOR_HOST(sinpi)
HIPLIFT_FOR_HOST(cospi)
HIPLIFT_FOR_HOST(erfcx)
HIPLIFT_FOR_HOST(erfinv)
HIPLIFT_FOR_HOST(erfcinv)
HIPLIFT_FOR_HOST(normcdf)
HIPLIFT_FOR_HOST(normcdfinv)
HIPLIFT_FOR_FLOAT(exp10)
HIPLIFT_FOR_FLOAT(j0)
HIPLIFT_FOR_FLOAT(j1)
HIPLIFT_FOR_FLOAT(y0)
HIPLIFT_FOR_FLOAT(y1)

inline void sincospi(double x, double *sine, double *cosine) HIPLIFT_RANK {
  *sine = sinpi(x);
  *cosine = cospi(x);
}
inline void sincospif(float x, float *sine, float *cosine) HIPLIFT_RANK {
  *sine = sinpif(x);
  *cosine = cospif(x);
}
HIPLIFT_ANYWHERE void sincospi(float x, float *sine, float *cosine) HIPLIFT_RANK {
  sincospif(x, sine, cosine);
}
HIPLIFT_ANYWHERE void sincos(float x, float *sine, float *cosine) HIPLIFT_RANK {
  sincosf(x, sine, cosine);
}
HIPLIFT_ANYWHERE float jn(int order, float x) HIPLIFT_RANK { return jnf(order, x); }
HIPLIFT_ANYWHERE float yn(int order, float x) HIPLIFT_RANK { return ynf(order, x); }
HIPLIFT_ON_DEVICE float cyl_bessel_i0(float x) HIPLIFT_RANK { return cyl_bessel_i0f(x); }
HIPLIFT_ON_DEVICE float cyl_bessel_i1(float x) HIPLIFT_RANK { return cyl_bessel_i1f(x); }
HIPLIFT_ON_DEVICE float __tanhf(float x) HIPLIFT_RANK { return tanhf(x); }
}

#undef HIPLIFT_FOR_FLOAT
#undef HIPLIFT_FOR_HOST

#endif
#endif
