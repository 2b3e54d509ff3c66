// A program's own operators on vector types are the ones that run. Each gives a result that HIP's
// element-wise operator would not.
// RUN: %recorded %s -Wall -Werror
#include "recorded.h"
#include <cuComplex.h>
#include <type_traits>

#define BOTH __host__ __device__ inline

BOTH float2 operator*(float2 a, const float2 &b) { return {a.x * b.x - a.y * b.y, 1}; }
BOTH float2 operator*(float2 a, float s) { return {a.x * s, 2}; }
BOTH float2 operator*(float2 a, int s) { return {a.x * s, 3}; }
BOTH float2 operator*(float s, const float2 &a) { return {a.x * s, 4}; }
BOTH float2 operator+(float2 a, float2 b) { return {a.x + b.x, 5}; }
BOTH void operator+=(float2 &a, float2 b) { a = {a.x + b.x, 6}; }
BOTH float2 &operator/=(float2 &a, float s) { return a = {a.x / s, 7}; }
BOTH float2 operator-(float2 a) { return {-a.x, 8}; }
BOTH float2 &operator++(float2 &a) { return a = {a.x + 1, 9}; }
BOTH bool operator==(float2 a, float2 b) { return a.x == b.x; }

// A prototype, then its definition; and a typedef.
typedef double2 point;
BOTH point operator/(point a, double s) noexcept;
BOTH point operator/(point a, double s) noexcept { return {a.x / s, 10}; }

namespace geometry {
BOTH int2 operator-(int2 a, long s) { return {int(a.x - s), 11}; }
BOTH int2 shift(int2 a) { return a - 1; }
struct Scale {
  int by;
  BOTH int2 operator*(int2 a) const { return {a.x * by, 12}; }
};
} // namespace geometry

#define DEFINE(T, op)                                                                              \
  BOTH T##2 operator op(T##2 a, T##2 b) { return {a.x op b.x, 13}; }                               \
  BOTH T##2 operator op(T##2 a, T s) { return {a.x op s, 14}; }                                    \
  BOTH void operator op##=(T##2 &a, T s) { a = {a.x op s, 15}; }
DEFINE(long, *)
DEFINE(long, +)

template <class V> using if_wide = std::enable_if_t<std::is_same<V, float4>::value ||
                                                    std::is_same<V, int4>::value, int>;
template <class V, if_wide<V> = 0> BOTH V operator*(V a, V b) { return {a.x * b.x, 16, a.w, 0}; }
template <class V, if_wide<V> = 0> BOTH V operator*(V a, int s) { return {a.x * s, 17, a.w, 0}; }
template <class V, if_wide<V> = 0> BOTH V &operator-=(V &a, const V &b) {
  return a = {a.x - b.x, 18, a.w, 0};
}
template <class S> BOTH uint2 operator+(S s, uint2 a) { return {unsigned(a.x + s), 19}; }

template <class V> BOTH void put(float *&out, V v) { *out++ = v.x, *out++ = v.y; }

BOTH void compute(float *out) {
  const float2 a{3, 5};
  float2 b{7, 11};
  put(out, a * b), put(out, a * 2.0f), put(out, a * 2), put(out, a * short(2));
  put(out, 2 * a), put(out, 2.5 * b), put(out, a + b), put(out, -a);
  b += a, put(out, b), put(out, b /= 2), put(out, ++b);
  put(out, float2{float(a == float2{3, 0}), 0});
  put(out, point{8, 1} / 2), put(out, point{8, 1} / 4.0);
  put(out, geometry::shift({4, 4})), put(out, geometry::Scale{3} * int2{2, 2});
  long2 l{6, 6};
  put(out, l * l), put(out, l * 2), put(out, l + 'a');
  l *= 3, put(out, l);
  const float4 f{2, 2, 2, 2};
  int4 i{9, 9, 9, 9};
  put(out, f * f), put(out, i * i), put(out, f * 3), put(out, i * 2L), put(out, i -= i);
  put(out, 1.5 + uint2{1, 1});
}

__global__ void run(float *out) { compute(out); }

int main() {
  enum { COUNT = 52 };
  float *device = allocate<float>(COUNT), host[COUNT];
  run<<<1, 1>>>(device);
  finish();
  compute(host);
  for (int i = 0; i < COUNT; i += 2)
    printf("%g %g, on the host %g %g\n", device[i], device[i + 1], host[i], host[i + 1]);
}
