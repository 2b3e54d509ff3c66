// The helper headers are valid together, and raise no warning, in every kind of compile.
// RUN: %hip --offload-arch=gfx942 -fsyntax-only -Wall -Wextra -Wshadow -pedantic -Werror -DMINIFLOAT %s
// RUN: %hip --offload-arch=gfx1100 --cuda-device-only -std=c++11 -fsyntax-only -Wall -Werror -D__CUDA_NO_HALF_OPERATORS__ -D__CUDA_NO_HALF_CONVERSIONS__ %s
// DEFINE: %{host} = -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -I%root/include -fsyntax-only -Wall -Wextra -Werror
// RUN: %clangxx -x c++ %{host} %s
// RUN: g++ -x c++ %{host} %s
// RUN: %clang -x c %{host} -Wno-unused-function %s
#define min(a, b) own_macro
#define max(a, b) own_macro
#include <hiplift/minmax.h>
#undef min
#undef max

#include <hiplift/device/address.h>
#include <hiplift/device/atomic.h>
#include <hiplift/device/attributes.h>
#include <hiplift/device/half_compare.h>
// Some families come before bfloat16, and some after.
#include <hiplift/device/bf16.h>
#include <hiplift/device/half_convert.h>
#include <hiplift/device/half_math.h>
#include <hiplift/device/launch_bounds.h>
#include <hiplift/device/legacy.h>
#include <hiplift/device/math.h>
#include <hiplift/device/pipeline.h>
#include <hiplift/device/simd.h>
#include <hiplift/device/sleep.h>
#include <hiplift/device/surface.h>
#include <hiplift/device/wide_vectors.h>

// ROCm's headers for these need C++17.
#ifdef MINIFLOAT
#include <hiplift/device/fp4.h>
#include <hiplift/device/fp6.h>
#include <hiplift/device/fp8.h>
#endif
