// Branches written for HIP are left alone. All others are translated.
// RUN: %translate %s | FileCheck --match-full-lines %s

#ifdef __HIP__
// CHECK: using cudaStream_t = hipStream_t;
using cudaStream_t = hipStream_t;
#else
// CHECK: hipStream_t a;
cudaStream_t a;
#endif

#if !defined(__HIP_PLATFORM_AMD__)
// CHECK: hipStream_t b;
cudaStream_t b;
#elif FAST
// CHECK: cudaStream_t c;
cudaStream_t c;
#endif

#if defined(FAST) && (USE_ROCM == 1 || defined __HIPCC__)
#ifdef SLOW
// CHECK: cudaStream_t d;
cudaStream_t d;
#endif
#endif

// Either compiler takes these.
// CHECK: #if defined(__HIPCC__) || defined(__HIPCC__)
#if defined(__CUDACC__) || defined(__HIPCC__)
// CHECK: hipStream_t e;
cudaStream_t e;
#endif
#if USE_ROCM == 0
// CHECK: hipStream_t f;
cudaStream_t f;
#endif
#if USE_ROCM ? 0 : 1
// CHECK: hipStream_t g;
cudaStream_t g;
#endif

// The branch for HIP is still the one that a HIP compile takes.
// CHECK: #if defined(__CUDACC__)
#if defined(__CUDACC__)
#error the branch for nvcc was taken
#elif defined(__HIPCC__)
#endif

// An alias of its own target would define that target as itself.
// CHECK: #define cudaFree hipFree
#define cudaFree hipFree
// CHECK: typedef hipEvent_t cudaEvent_t;
typedef hipEvent_t cudaEvent_t;
// CHECK: constexpr auto cudaSuccess = hipSuccess;
constexpr auto cudaSuccess = hipSuccess;
// CHECK: bool same(hipError_t e) { return hipSuccess == e; }
bool same(cudaError_t e) { return cudaSuccess == e; }
