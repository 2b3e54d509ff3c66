// The device library's types, constants and functions.
// RUN: %cuda --cuda-gpu-arch=sm_80 --cuda-device-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: %retarget --offload-arch=gfx90a --offload-arch=gfx942 --offload-arch=gfx1100 --cuda-device-only -O2 -c %s -o %t.o
// CHECK-DAG: #include <hiplift/device/fp16.h>
// CHECK-DAG: #include <hiplift/device/rounding.h>
// CHECK-DAG: #include <hiplift/minmax.h>
#include <cuda.h>
// CHECK: #include <hip/hip_bf16.h>
#include <cuda_bf16.h>
// CHECK: #include <hip/hip_fp16.h>
#include <cuda_fp16.h>
// CHECK: #include <hip/hip_fp4.h>
#include <cuda_fp4.h>
// CHECK: #include <hip/hip_fp8.h>
#include <cuda_fp8.h>
// CHECK: #include <hiplift/device/pipeline.h>
#include <cuda_pipeline.h>
// CHECK: #include <hip/hip_math_constants.h>
#include <math_constants.h>

// CHECK: struct hiplift_fp8_e4m3;
struct __nv_fp8_e4m3;

struct __align__(16) Types {
  // CHECK: __half a; half2 b; __half c; hiplift_half_raw d; hiplift_half2_raw e;
  __half a; half2 b; nv_half c; __half_raw d; __half2_raw e;
  // CHECK: __hip_bfloat16 f; __hip_bfloat16 g; __hip_bfloat162 h; __hip_bfloat16_raw i;
  __nv_bfloat16 f; nv_bfloat16 g; nv_bfloat162 h; __nv_bfloat16_raw i;
  // CHECK: hiplift_fp8_e4m3 j; hiplift_fp8x2_e5m2 k; hiplift_fp6_e2m3 l; hiplift_fp4x4_e2m1 m;
  __nv_fp8_e4m3 j; __nv_fp8x2_e5m2 k; __nv_fp6_e2m3 l; __nv_fp4x4_e2m1 m;
  // CHECK: __hip_fp8_storage_t n; __hip_saturation_t o; hipRoundMode p;
  __nv_fp8_storage_t n; __nv_saturation_t o; cudaRoundMode p;
  // CHECK: float3 q; uchar4 r; ushort4 s;
  float3 q; uchar4 r; ushort4 s;
#if CUDA_VERSION >= 13000
  // CHECK: double4_16a t; ulonglong4_32a u;
  double4_16a t; ulonglong4_32a u;
#endif
};

__global__ void halves(Types *t, float *x) {
  // CHECK: t->a = __hfma_relu(t->a, HIPRT_ONE_FP16, __int2half_rd(int(*x)));
  t->a = __hfma_relu(t->a, CUDART_ONE_FP16, __int2half_rd(int(*x)));
  // CHECK: t->f = __hfma(t->f, HIPRT_MAX_NORMAL_BF16, hsqrt(__float2bfloat16_ru(HIP_PI_F)));
  t->f = __hfma(t->f, CUDART_MAX_NORMAL_BF16, hsqrt(__float2bfloat16_ru(CUDART_PI_F)));
  t->b = h2tanh(h2exp(__hmax2_nan(t->b, t->e)));
  t->h = __hcmadd(t->h, __ldg(&t->h), make_bfloat162(t->f, t->g));
  atomicAdd(&t->a, t->c);
  atomicAdd(&t->b, t->b);
  atomicAdd(&t->g, t->f);
  atomicAdd(&t->h, t->h);
  // CHECK: t->n = hiplift_cvt_float_to_fp8(*x, __HIP_SATFINITE, __HIP_E4M3);
  t->n = __nv_cvt_float_to_fp8(*x, __NV_SATFINITE, __NV_E4M3);
  // CHECK: t->l.__x = hiplift_cvt_float_to_fp6(*x, __HIP_E2M3, hipRoundZero);
  t->l.__x = __nv_cvt_float_to_fp6(*x, __NV_E2M3, cudaRoundZero);
  *x = float(t->j) + float2(t->k).y + float4(t->m).w;
}

__global__ void arithmetic(float *x, double *y, unsigned *u) {
  // CHECK: *x = __fadd_rd(x[0], x[1]) + __fsqrt_ru(x[2]) + __fmaf_rz(x[3], x[4], x[5]);
  *x = __fadd_rd(x[0], x[1]) + __fsqrt_ru(x[2]) + __fmaf_rz(x[3], x[4], x[5]);
  *y = __ddiv_rd(y[0], y[1]) + __dsqrt_ru(y[2]) + __fma_rz(y[3], y[4], y[5]) + __ll2double_ru(*u);
  x[1] = rsqrt(x[1]) + rsqrtf(x[2]) + normcdf(x[3]) + __saturatef(x[4]) + __expf(x[5]);
  static_assert(sizeof rsqrt(1.0f) == sizeof(float), "");
  u[0] = __vsubss4(u[0], u[1]) + __vcmpgtu2(u[2], u[3]) + __dp4a(u[4], u[5], 0U);
  u[1] = min(__popc(u[1]), __float2uint_rn(*x)) + umax(__fns(u[2], 0, 2), __byte_perm(u[3], 0, 0x123));
}

// CHECK: __global__ void __maxnreg__(64) memory(const __grid_constant__ int n, int *i, Types *t) {
__global__ void __maxnreg__(64) memory(const __grid_constant__ int n, int *i, Types *t) {
  __shared__ int tile[4];
  __pipeline_memcpy_async(tile, i, sizeof tile);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  __builtin_assume(n > 0);
  t->s = __ldg(&t->s);
  __stcs(&t->b, __ldlu(&t->b));
  __stwt(&t->a, __ldcv(&t->c));
  __stcg(&t->a, __ldcg(&t->c));
  *i = __isShared(i) + __cvta_generic_to_shared(tile);
  atomicAdd_block(tile, atomicMax_system(i, n));
  atomicInc_block(reinterpret_cast<unsigned *>(i), atomicDec_system(reinterpret_cast<unsigned *>(i), 9));
  __nanosleep(n);
  if (__syncthreads_or(clock64() < clock()))
    // CHECK: __builtin_trap();
    __trap();
}
