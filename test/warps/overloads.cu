// Calls of warp intrinsics resolve as in CUDA, beside a program's own overloads and macros.
// RUN: %retarget -std=c++11 -Wall -Wextra -Werror --offload-arch=gfx942 --cuda-device-only \
// RUN:   -fsyntax-only -DN=1 -DX=1 -DY=1 -DZ=1 %s
// RUN: not %retarget --offload-arch=gfx942 --cuda-device-only -fsyntax-only -DFAULTS %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=warning: %s
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <type_traits>

using namespace cooperative_groups;

#define SAME(Type, ...) static_assert(std::is_same<Type, decltype(__VA_ARGS__)>::value, "")
#define SHIFT(direction, value) __shfl_##direction##_sync(0xffffffff, value, 1)

struct Pair {
  int first, second;
};
struct Real {
  __device__ operator float() const;
};
enum Colour { RED };

__device__ Pair __shfl_down_sync(unsigned mask, Pair pair, unsigned delta);
template <class T> __device__ Pair __shfl_xor_sync(unsigned mask, T value, int bits, int width = 32);

__device__ int resolve(volatile short &cell) {
  SAME(int, __shfl_sync(~0U, cell, 0));
  SAME(int, __shfl_sync(~0UL, RED, 0));
  SAME(float, __shfl_up_sync(-1, Real(), 1));
  SAME(Pair, __shfl_down_sync(~0U, Pair(), 1));
  SAME(Pair, __shfl_xor_sync(~0U, Pair(), 1));
  SAME(double, __shfl_xor_sync(~0U, 1.0, 1));
  SAME(unsigned, __ballot_sync(__activemask(), 1));
  SAME(unsigned, coalesced_threads().ballot(1));
  return SHIFT(up, 1) + reduce(tiled_partition<64>(this_thread_block()), 1, plus<int>());
}

#ifdef __HIP__
#include <hip/hip_cooperative_groups.h>
__device__ void written_for_hip() {
  SAME(unsigned long long, __ballot(1));
  SAME(unsigned long long, cooperative_groups::coalesced_threads().ballot(1));
}
#endif

#ifdef FAULTS
__device__ void faults() {
  // CHECK-DAG: [[#@LINE+1]]:{{.*}}: warning: a warp has 32 lanes; {{.*}} use warp=native
  __shfl_up_sync(~0U, 1, 32, 64);
  // CHECK-DAG: [[#@LINE+1]]:{{.*}}; AMD GPUs have no thread block clusters [hiplift-unsupported]
  cooperative_groups::this_cluster();
}
#endif
