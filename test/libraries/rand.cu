// RUN: %cuda --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines --check-prefixes=CHECK,HIP %s
// RUN: %translate %s --roc | FileCheck --match-full-lines --check-prefixes=CHECK,ROC %s
#include <cuda.h>
// HIP: #include <hiprand/hiprand.h>
// ROC: #include <rocrand/rocrand.h>
#include <curand.h>
// HIP: #include <hiprand/hiprand_kernel.h>
// ROC: #include <rocrand/rocrand_kernel.h>
#include <curand_kernel.h>
// HIP: #include <hiprand/hiprand_mtgp32_host.h>
// ROC: #include <rocrand/rocrand_mtgp32.h>
#include <curand_mtgp32_host.h>
// CHECK: #include <rocrand/rocrand_mtgp32_11213.h>
#include <curand_mtgp32dc_p_11213.h>

#if !defined(CURAND_H_) || CURAND_VERSION < 10000
#error the guard and version macros are lost
#endif

// A member that shares the device function's name changes alike everywhere.
struct context {
  // HIP: context() : hiprand(nullptr) {}
  // ROC: context() : rocrand(nullptr) {}
  context() : curand(nullptr) {}
  // HIP: hiprandGenerator_t hiprand;
  // ROC: rocrand_generator rocrand;
  curandGenerator_t curand;
};

void host(context &c, float *x, curandStateMtgp32_t *states, mtgp32_kernel_params *params) {
  // HIP: hiprandRngType_t type = HIPRAND_RNG_PSEUDO_PHILOX4_32_10;
  // ROC: rocrand_rng_type type = ROCRAND_RNG_PSEUDO_PHILOX4_32_10;
  curandRngType_t type = CURAND_RNG_PSEUDO_PHILOX4_32_10;
  // HIP: hiprandStatus_t status = hiprandCreateGenerator(&c.hiprand, type);
  // ROC: rocrand_status status = rocrand_create_generator(&c.rocrand, type);
  curandStatus_t status = curandCreateGenerator(&c.curand, type);
  // HIP: hiprandGenerateNormal(c.hiprand, x, 8, 0, 1);
  // ROC: rocrand_generate_normal(c.rocrand, x, 8, 0, 1);
  curandGenerateNormal(c.curand, x, 8, 0, 1);
#if CUDA_VERSION >= 4010
  unsigned *constants;
  // HIP: hiprandGetScrambleConstants32((const unsigned int **)(&constants));
  // ROC: rocrand_get_scramble_constants32((const unsigned int **)(&constants));
  curandGetScrambleConstants32(&constants);
  // HIP: hiprandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, params, 4, 99);
  // ROC: rocrand_make_state_mtgp32(states, mtgp32dc_params_fast_11213, 4, 99);
  curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, params, 4, 99);
#endif
}

__global__ void draw(float *x, double2 *y) {
  // HIP: hiprandState state;
  // ROC: rocrand_state_xorwow state;
  curandState state;
  // HIP: hiprand_init(7, threadIdx.x, 0, &state);
  // ROC: rocrand_init(7, threadIdx.x, 0, &state);
  curand_init(7, threadIdx.x, 0, &state);
  // HIP: *x = hiprand_uniform(&state) + hiprand(&state);
  // ROC: *x = rocrand_uniform(&state) + rocrand(&state);
  *x = curand_uniform(&state) + curand(&state);
  // HIP: *y = hiprand_normal2_double(&state);
  // ROC: *y = rocrand_normal_double2(&state);
  *y = curand_normal2_double(&state);
  // CHECK: skipahead(4, &state);
  skipahead(4, &state);
}
