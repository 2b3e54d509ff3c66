// Programs define atomics and templates that CUDA lacks and HIP has. Theirs must be the ones called.
// RUN: %cuda --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only %s
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -fsyntax-only %s
#include <algorithm>
#include <cuda_runtime.h>
#include <type_traits>

struct Own {};

// CHECK: __device__ Own HIPLIFT_PREFERRED atomicMax(float *address, float value) { return {}; }
__device__ Own atomicMax(float *address, float value) { return {}; }
// CHECK: template <class T> __host__ __device__ T HIPLIFT_PREFERRED min(T a, T b) { return a; }
template <class T> __host__ __device__ T min(T a, T b) { return a; }

struct Box {
  // CHECK: float max(float a, float b) const;
  float max(float a, float b) const;
  // CHECK: template <class T> T min(T a, T b);
  template <class T> T min(T a, T b);
};
float Box::max(float a, float b) const { return a; }
template <class T> T Box::min(T a, T b) { return a; }

namespace own {
__host__ __device__ Own max(int, int);
static_assert(std::is_same<decltype(max(1, 2)), Own>::value, "");
} // namespace own

__global__ void use(float *real, int *whole) {
  Own own = atomicMax(real, 1.0f);
  *whole = atomicMax(whole, 1);
  own = min(own, own);
  using namespace std;
  static_assert(is_same<decltype(min(1, 2U)), unsigned>::value, "");
  static_assert(is_same<decltype(max(1.0f, 2.0)), double>::value, "");
}

#define max(a, b) ((a) > (b) ? (a) : (b))
static_assert(max(1, 2) == 2, "");
