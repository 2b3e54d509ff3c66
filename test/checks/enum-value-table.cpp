// The values that the check knows are those of CUDA's real headers.
// RUN: %clangxx -fsyntax-only -std=c++20 -w -isystem %cuda_root/include -I %root/plugin/clang %s
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#include <cuda_fp8.h>
#include <cuda_runtime.h>
#include <cudnn.h>
#include <cufftXt.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusolverRf.h>
#include <cusparse.h>
#include <nvrtc.h>

#define VALUE(name, value) static_assert(name == (value));
#include "checks/enum-value.def"
