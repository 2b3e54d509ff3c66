// Every supported function of the runtime, the driver, NVRTC and NVTX is called with the types and
// default arguments of its real prototype. The translation must compile against real ROCm.
//
// DEFINE: %{cuda} = -isystem %cuda_root/include -Wno-deprecated-declarations
// DEFINE: %{write} = env PYTHONPATH=%root/utils/tables %python -B %S/Inputs/write_calls.py
// DEFINE: %{rocm} = -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -I %build/include \
// DEFINE:   -fsyntax-only -Werror -Wno-deprecated-declarations -ferror-limit=0
// RUN: %hiplift --dump-rules > %t.rules
//
// RUN: %clang %{cuda} -E -dD %s -o %t.i
// RUN: %{write} %t.i %t.rules > %t.c
// RUN: FileCheck %s < %t.c
// RUN: %clang %{cuda} -fsyntax-only -Werror %t.c
// RUN: %hiplift -quiet-warnings %t.c > %t.hip.c
// RUN: %clang %{rocm} %t.hip.c
//
// RUN: %clangxx %{cuda} -x c++ -E -dD %s -o %t.ii
// RUN: %{write} %t.ii %t.rules > %t.cpp
// RUN: FileCheck --check-prefixes=CHECK,DEFAULTS %s < %t.cpp
// RUN: %clangxx %{cuda} -fsyntax-only -Werror %t.cpp
// RUN: %hiplift -quiet-warnings %t.cpp > %t.hip.cpp
// RUN: %clangxx %{rocm} %t.hip.cpp
//
// The generator has found the prototypes.
// CHECK-DAG: call_cudaMalloc3DArray_4(
// DEFAULTS-DAG: call_cudaMalloc3DArray_3(
// CHECK-DAG: call_cuMemAlloc_2(
// CHECK-DAG: call_cuMemAlloc_v2_2(
// CHECK-DAG: call_nvrtcCompileProgram_3(
// CHECK-DAG: call_nvtxRangePushEx_1(
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime_api.h>
#include <nvrtc.h>
#include <nvtx3/nvToolsExt.h>
