// RUN: %clang -isystem %cuda_root/include -fsyntax-only -Werror %s
// RUN: %hiplift -quiet-warnings %s > %t.c
// RUN: sed 's|//.*||' %t.c | FileCheck --match-full-lines %s
//
// The translation builds as C and as C++.
// DEFINE: %{rocm} = -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -I %build/include \
// DEFINE:   -fsyntax-only -Werror
// RUN: %clang %{rocm} %t.c
// RUN: %clangxx %{rocm} -x c++ %t.c

// CHECK: #include <hip/hip_runtime.h>
#include <cuda.h>

// CHECK: hipError_t status = hipErrorLaunchFailure;
CUresult status = CUDA_ERROR_LAUNCH_FAILED;
// CHECK: hipLimit_t limit = hipLimitMallocHeapSize;
CUlimit limit = CU_LIMIT_MALLOC_HEAP_SIZE;
// CHECK: hipArray_Format format = HIP_AD_FORMAT_HALF;
CUarray_format format = CU_AD_FORMAT_HALF;
// CHECK: unsigned flags = hipEventDisableTiming;
CUevent_flags flags = CU_EVENT_DISABLE_TIMING;
// CHECK: struct ihipCtx_t *context;
struct CUctx_st *context;
// CHECK: hipDeviceAttribute_t overlap = hipDeviceAttributeDeviceOverlap;
CUdevice_attribute overlap = CU_DEVICE_ATTRIBUTE_GPU_OVERLAP;

// CHECK: hipError_t (*release)(hipliftDeviceptr) = hipliftDrvMemFree;
CUresult (*release)(CUdeviceptr) = cuMemFree;

void use_addresses(CUdeviceptr base, const char *host, CUstream stream) {
  // CHECK: hipliftDeviceptr aligned = (base + 255) & ~255ULL;
  CUdeviceptr aligned = (base + 255) & ~255ULL;
  // CHECK: status = hipliftDrvMemcpyHtoD(aligned + 8, host, aligned % 16);
  status = cuMemcpyHtoD(aligned + 8, host, aligned % 16);
  // CHECK: status = hipliftDrvMemsetD32Async(aligned, 0xffffffffU, 2, stream);
  status = cuMemsetD32Async(aligned, 0xffffffffU, 2, stream);
  // CHECK: hipliftDrvMemcpy3DParams copy;
  CUDA_MEMCPY3D copy;
  copy.srcDevice = aligned / 2;
  copy.reserved0 = NULL;
  // CHECK: status = hipliftDrvMemcpy3D(&copy);
  status = cuMemcpy3D(&copy);
}

void use_contexts(CUdevice device, CUlinkState link, CUgraphNode to, CUgraphNode from) {
#if CUDA_VERSION >= 13000
  // CHECK: status = hipliftDrvCtxCreate_v4(&context, NULL, hipDeviceScheduleAuto, device);
  status = cuCtxCreate(&context, NULL, CU_CTX_SCHED_AUTO, device);
#else
  // CHECK: status = hipliftDrvCtxCreate(&context, hipDeviceScheduleAuto, device);
  status = cuCtxCreate(&context, CU_CTX_SCHED_AUTO, device);
#endif
  // HIP deprecates its own forms of these, which would stop this -Werror build.
  // CHECK: status = hipliftDrvDevicePrimaryCtxRetain(&context, device);
  status = cuDevicePrimaryCtxRetain(&context, device);
  // CHECK: status = hipliftDrvCtxSetCurrent(context);
  status = cuCtxSetCurrent(context);
  // CHECK: status = hipDeviceSynchronize();
  status = cuCtxSynchronize();
  // CHECK: status = hipLinkDestroy(link);
  status = cuLinkDestroy(link);
  // CHECK: status = hipGraphKernelNodeCopyAttributes(from, to);
  status = cuGraphKernelNodeCopyAttributes(to, from);
}
