// What the wrappers hand to HIP and back to the program, as C and as C++.
//
// DEFINE: %{rocm} = -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -w -DEVERY_VERSION
// DEFINE: %{build} = %{rocm} -fplugin=%plugin %s -x none %t.o -lstdc++ -o %t
// RUN: %clang -isystem %cuda_root/include -fsyntax-only -w %s
// RUN: %clangxx %{rocm} -c %S/Inputs/fake_hip.cpp -o %t.o
// RUN: %clang %{build}
// RUN: %t > %t.c.out
// RUN: FileCheck --match-full-lines %s -DCC=8.0 -DCODE=80 -DWARP=32 < %t.c.out
// RUN: %clang -x c++ -std=c++14 %{build}
// RUN: %t | diff %t.c.out -
// RUN: %clang -fplugin-arg-hiplift-cuda-arch=750 -fplugin-arg-hiplift-warp=native %{build}
// RUN: %t | FileCheck --match-full-lines %s -DCC=7.5 -DCODE=75 -DWARP=64
#include <cuda.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>
#include <stdio.h>

static int attribute(enum cudaDeviceAttr which, int device) {
  int value = -1;
  cudaDeviceGetAttribute(&value, which, device);
  return value;
}

static void describe_device(void) {
  struct cudaDeviceProp p = {0};
  cudaGetDeviceProperties(&p, 0);
#if CUDA_VERSION >= 13000 || defined(EVERY_VERSION)
  // The size and an added field tell the layout, which the C++ run must repeat.
  printf("%zu bytes, node %d\n", sizeof p, p.deviceNumaId);
  // CHECK: {{[0-9]+}} bytes, node -1
#endif
  printf("properties %d.%d warp %d\n", p.major, p.minor, p.warpSize);
  // CHECK-NEXT: properties [[CC]] warp [[WARP]]
#ifdef __HIP_PLATFORM_AMD__
  printf("%s revision %d\n", p.gcnArchName, p.asicRevision);
  // CHECK-NEXT: gfx942 revision 7
#endif
  printf("attributes %d.%d warp %d\n", attribute(cudaDevAttrComputeCapabilityMajor, 0),
         attribute(cudaDevAttrComputeCapabilityMinor, 0), attribute(cudaDevAttrWarpSize, 0));
  // CHECK-NEXT: attributes [[CC]] warp [[WARP]]
  printf("pitch %d mps %d count %d\n", attribute(cudaDevAttrMaxTexture2DLinearPitch, 0),
         attribute(cudaDevAttrMpsEnabled, 0), attribute(cudaDevAttrMultiProcessorCount, 0));
  // CHECK-NEXT: pitch 123 mps 0 count 9
  printf("no such device: %d %d %d\n", attribute(cudaDevAttrWarpSize, 2),
         attribute(cudaDevAttrMpsEnabled, 2), attribute(cudaDevAttrMaxSurface2DHeight, 2));
  // CHECK-NEXT: no such device: -1 -1 -1

  int major, minor, runtime, driver;
  struct cudaFuncAttributes kernel;
  cuDeviceComputeCapability(&major, &minor, 0);
  cudaRuntimeGetVersion(&runtime);
  cuDriverGetVersion(&driver);
  cudaFuncGetAttributes(&kernel, (const void *)attribute);
  printf("driver %d.%d code %d versions %d %d %d\n", major, minor, kernel.binaryVersion, runtime,
         driver, CUDART_VERSION);
  // CHECK-NEXT: driver [[CC]] code [[CODE]] versions 12040 12040 12040
}

static int device(void) {
  CUdevice current;
  cuCtxGetDevice(&current);
  return current;
}

static void switch_contexts(void) {
  CUcontext second, popped;
#if CUDA_VERSION >= 13000
  cuCtxCreate(&second, NULL, 0, 1);
#else
  cuCtxCreate(&second, 0, 1);
#endif
  printf("created on %d\n", device());
  // CHECK-NEXT: created on 1
  cuCtxPopCurrent(&popped);
  printf("popped %d, back on %d\n", popped == second, device());
  // CHECK-NEXT: popped 1, back on 0
  cuCtxEnablePeerAccess(second, 0);
  // CHECK-NEXT: peer 1
  cuDevicePrimaryCtxSetFlags(1, CU_CTX_SCHED_YIELD);
  // CHECK-NEXT: flags 2 on 1
  printf("still on %d\n", device());
  // CHECK-NEXT: still on 0
  cuCtxPushCurrent(second);
  cuCtxDestroy(second);
  printf("destroyed, back on %d\n", device());
  // CHECK-NEXT: destroyed, back on 0
}

static void use_addresses(void) {
  CUdeviceptr base;
  cuMemAlloc(&base, 256);
  cuMemcpy(base + 16, base, 8);
  // CHECK-NEXT: copy 0x7000000010 0x7000000000 8 kind 4
  cuMemsetD2D32(base | 1, 64, 0xffffffffU, 3, 2);
  // CHECK-NEXT: fill 0x7000000001 pitch 64 value ffffffff 3x2
  CUDA_MEMCPY2D copy = {0};
  copy.srcDevice = base;
  copy.dstDevice = base + 128;
  copy.WidthInBytes = 5;
  copy.Height = 6;
  cuMemcpy2D(&copy);
  // CHECK-NEXT: copy 0x7000000080 0x7000000000 5x6
  // A toolkit takes one of these forms, and the translation takes both.
  struct cudaMemLocation location = {cudaMemLocationTypeDevice, 1};
#if CUDA_VERSION >= 13000 || defined(EVERY_VERSION)
  cudaMemAdvise(&copy, 4, cudaMemAdviseSetReadMostly, location);
  // CHECK-NEXT: advise location 1
#endif
#if CUDA_VERSION < 13000
  cudaMemAdvise(&copy, 4, cudaMemAdviseSetReadMostly, 0);
  // CHECK-NEXT: advise device 0
#endif
}

// The initializers are in CUDA's order.
static void build_graph(void) {
  cudaGraphNode_t node = NULL;
  struct cudaKernelNodeParams kernel = {(void *)0x10, {2, 3, 1}, {4, 1, 5}, 6, NULL, NULL};
  cudaGraphAddKernelNode(&node, NULL, NULL, 0, &kernel);
  // CHECK-NEXT: kernel 0x10 grid 2,3 block 4,5 shared 6
  CUDA_KERNEL_NODE_PARAMS read;
  cuGraphKernelNodeGetParams(node, &read);
  read.blockDimZ *= 2;
  cuGraphAddKernelNode(&node, NULL, NULL, 0, &read);
  // CHECK-NEXT: kernel 0x10 grid 2,3 block 4,10 shared 6
  struct cudaMemsetParams fill = {(void *)0x20, 64, 7, 4, 8, 9};
  cudaGraphAddMemsetNode(&node, NULL, NULL, 0, &fill);
  // CHECK-NEXT: memset 0x20 pitch 64 value 7 size 4 8x9
  CUDA_MEMSET_NODE_PARAMS filled;
  cuGraphMemsetNodeGetParams(node, &filled);
  printf("read back %llx %zu\n", filled.dst, filled.height);
  // CHECK-NEXT: read back 20 9
  cudaError_t (*copy)(cudaGraphNode_t, cudaGraphNode_t) = cudaGraphKernelNodeCopyAttributes;
  copy((cudaGraphNode_t)1, (cudaGraphNode_t)2);
  // CHECK-NEXT: attributes from 0x2 to 0x1
}

static size_t shared_for_block(int threads) { return (size_t)threads * 100; }

static void tune(void) {
  int grid, block;
  cuOccupancyMaxPotentialBlockSize(&grid, &block, NULL, shared_for_block, 0, 0);
  printf("grid %d block %d\n", grid, block);
  // CHECK-NEXT: grid 9 block 640
  printf("succeed %d %d %d\n", cudaProfilerStart(), cudaProfilerStop(),
         cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1));
  // CHECK-NEXT: succeed 0 0 0
  cudaDeviceSetLimit(cudaLimitMallocHeapSize, 1);
  // CHECK-NEXT: limit 2
}

static void launch_with_attributes(void) {
  cudaLaunchAttribute attributes[2] = {{cudaLaunchAttributeProgrammaticStreamSerialization},
                                       {cudaLaunchAttributeCooperative}};
  attributes[0].val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchConfig_t config = {{1, 1, 1}, {1, 1, 1}, 0, 0, attributes, 2};
  cudaLaunchKernelExC(&config, NULL, NULL);
  // CHECK-NEXT: launch with 0 attributes
  attributes[1].val.cooperative = 1;
  cudaLaunchKernelExC(&config, NULL, NULL);
  // CHECK-NEXT: launch with 1 attributes, cooperative
}

static void annotate(void) {
  nvtxEventAttributes_t event = {NVTX_VERSION, NVTX_EVENT_ATTRIB_STRUCT_SIZE};
  nvtxMarkEx(&event);
  // CHECK-NEXT: mark ''
  event.messageType = NVTX_MESSAGE_TYPE_UNICODE;
  event.message.unicode = L"wide";
  nvtxRangePushEx(&event);
  // CHECK-NEXT: push 'wide'
  char text[] = "kept";
  nvtxDomainHandle_t domain = nvtxDomainCreateA("app");
  event.messageType = NVTX_MESSAGE_TYPE_REGISTERED;
  event.message.registered = nvtxDomainRegisterStringA(domain, text);
  text[0] = '\0';
  nvtxDomainRangePushEx(domain, &event);
  // CHECK-NEXT: push 'kept'
}

int main(void) {
  describe_device();
  switch_contexts();
  use_addresses();
  build_graph();
  tune();
  launch_with_attributes();
  annotate();
}
