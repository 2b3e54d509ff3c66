// The architecture, the toolkit's version and the headers' guards, as each pass sees them.
//
// DEFINE: %{check} = %retarget --offload-arch=gfx942 -fsyntax-only %s
// RUN: %{check} -DARCH=800 -DMAJOR=12 -DMINOR=4
// RUN: %{check} -DARCH=610 -DMAJOR=12 -DMINOR=4 -fplugin-arg-hiplift-cuda-arch=610 --cuda-device-only
// RUN: %{check} -DARCH=1200 -DMAJOR=12 -DMINOR=9 -fplugin-arg-hiplift-cuda-arch=1200 --cuda-device-only
// RUN: %clangxx -x c++ -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin \
// RUN:   -fsyntax-only -DMAJOR=12 -DMINOR=4 -DHOST_COMPILER %s
#include <cuda.h>
#include <cuda_runtime.h>

#if !defined(__DRIVER_TYPES_H__) || !defined(__CUDA_RUNTIME_H__) || !defined(__cuda_cuda_h__) ||   \
    !defined(__VECTOR_TYPES_H__)
#error "a header's guard is missing"
#endif
#if defined(CU_COMPLEX_H_) || defined(__CUDA_GL_INTEROP_H__)
#error "a header that was not included has its guard"
#endif

static_assert(CUDART_VERSION == MAJOR * 1000 + MINOR * 10 && CUDA_VERSION == CUDART_VERSION, "");
static_assert(CUB_VERSION == THRUST_VERSION && CUB_MAJOR_VERSION == 2, "");

#ifdef HOST_COMPILER
#if defined(__CUDACC__) || defined(__NVCC__) || defined(__CUDACC_VER_MAJOR__) || __CUDA_ARCH__
#error "a host compiler passes for nvcc"
#endif
#else
#if !defined(__CUDACC__) || !defined(__NVCC__) || defined(__CUDACC_RTC__)
#error "the compiler does not pass for nvcc"
#endif
static_assert(__CUDACC_VER_MAJOR__ == MAJOR && __CUDACC_VER_MINOR__ == MINOR, "");
static_assert(__CUDA_ARCH_LIST__ == ARCH, "");

#if defined(__CUDA_ARCH__)
static_assert(__CUDA_ARCH__ == ARCH, "");
constexpr bool sees_architecture = true;
#else
constexpr bool sees_architecture = false;
#endif
#endif

#if defined(__HIP_DEVICE_COMPILE__)
static_assert(sees_architecture, "the device pass has an architecture");
#elif !defined(HOST_COMPILER)
static_assert(!sees_architecture, "the host pass has none");
#endif
