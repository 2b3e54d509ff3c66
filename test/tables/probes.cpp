// A host file asks for a version macro to learn whether CUDA's header was included.
// RUN: %clangxx -isystem %cuda_root/include -fsyntax-only %s
// RUN: %clangxx -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin -fsyntax-only %s
#ifdef CUDART_VERSION
#error "before the runtime's header"
#endif
#if defined(CUDA_VERSION) && CUDA_VERSION >= 9000
#error "before the driver's header"
#endif

#include <cuda.h>
#include <cuda_runtime.h>

#ifndef CUDART_VERSION
#error "after the runtime's header"
#endif
#if !defined CUDA_VERSION || CUDA_VERSION < 9000
#error "after the driver's header"
#endif
