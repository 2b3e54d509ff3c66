// RUN: %cuda --cuda-host-only -fsyntax-only -Wno-deprecated-declarations %s
// RUN: %translate %s -fno-caret-diagnostics | FileCheck --match-full-lines %s

// CHECK: #include <hip/hip_runtime.h>
#include <cuda.h>
// CHECK: #include <hip/hip_runtime_api.h>
#include <cuda_profiler_api.h>
// CHECK: #include <hip/driver_types.h>
#include <driver_types.h>
// CHECK: #include "hip/hip_runtime.h"
#include "device_launch_parameters.h"

// CHECK: hipError_t status = hipErrorOutOfMemory;
cudaError_t status = cudaErrorMemoryAllocation;
// CHECK: enum hipMemcpyKind kind = hipMemcpyDeviceToHost;
enum cudaMemcpyKind kind = cudaMemcpyDeviceToHost;
// CHECK: hipDataType type = HIP_R_16BF;
cudaDataType_t type = CUDA_R_16BF;
// CHECK: unsigned flags = hipStreamNonBlocking | hipEventWaitExternal | hipHostMallocMapped;
unsigned flags = cudaStreamNonBlocking | cudaEventWaitExternal | cudaHostAllocMapped;
// CHECK: hipDeviceAttribute_t blocks = hipDeviceAttributeMaxBlocksPerMultiProcessor;
cudaDeviceAttr blocks = cudaDevAttrMaxBlocksPerMultiprocessor;
// CHECK: hipDeviceAttribute_t height = HIPLIFT_DEVICE_PROPERTY(maxSurface3D[1]);
cudaDeviceAttr height = cudaDevAttrMaxSurface3DHeight;
// CHECK: unsigned access = hipGraphicsRegisterFlagsWriteDiscard;
unsigned access = cudaGraphicsMapFlagsWriteDiscard;
// CHECK: bool busy = status == hipliftErrorDevicesUnavailable;
bool busy = status == cudaErrorDevicesUnavailable;

// A tag stays a tag.
// CHECK: struct _hipGraphicsResource *resource;
struct cudaGraphicsResource *resource;
// CHECK: struct hipExternalMemoryHandleDesc_st imported;
struct cudaExternalMemoryHandleDesc imported;
// CHECK: struct ihipStream_t *stream = hipStreamPerThread;
struct CUstream_st *stream = cudaStreamPerThread;

// CHECK: void HIPLIFT_CALL done(hipStream_t, hipError_t, void *);
void CUDART_CB done(cudaStream_t, cudaError_t, void *);

// Ordinary words are the program's own, even where CUDA declares them too.
// CHECK: namespace app { enum { MAJOR_VERSION, memoryBarrier }; }
namespace app { enum { MAJOR_VERSION, memoryBarrier }; }
// CHECK: hipliftLibraryProperty property = PATCH_LEVEL;
libraryPropertyType property = PATCH_LEVEL;

__device__ float scale;
__device__ float *table;
template <class T, int N> __global__ void fill(T *out) { *out = N; }

void copy_symbols(float *host, cudaGraph_t graph, cudaGraphNode_t node) {
  // CHECK: status = hipMemcpyToSymbol(HIP_SYMBOL(scale), host, 4);
  status = cudaMemcpyToSymbol(scale, host, 4);
  // CHECK: status = hipMemcpyFromSymbolAsync(host, HIP_SYMBOL(scale), 4, 0, hipMemcpyDeviceToHost);
  status = cudaMemcpyFromSymbolAsync(host, scale, 4);
  // CHECK: status = hipMemcpyToSymbolAsync(HIP_SYMBOL(scale), host, 4, 0, kind, stream);
  status = cudaMemcpyToSymbolAsync(scale, host, 4, 0, kind, stream);
  // CHECK: status = hipGetSymbolAddress((void **)&host, HIP_SYMBOL(table));
  status = cudaGetSymbolAddress((void **)&host, table);
  // CHECK: status = hipGraphMemcpyNodeSetParamsToSymbol(node, hipliftSymbol(scale), host, 4, 0, kind);
  status = cudaGraphMemcpyNodeSetParamsToSymbol(node, scale, host, 4, 0, kind);
}

void pass_kernels(void **arguments, unsigned limit, int *n, cudaFuncAttributes *attributes) {
  // CHECK: status = hipFuncSetAttribute((const void *)(fill<float, 4>), hipFuncAttributeMaxDynamicSharedMemorySize, 1);
  status = cudaFuncSetAttribute(fill<float, 4>, cudaFuncAttributeMaxDynamicSharedMemorySize, 1);
  // CHECK: status = hipliftFuncGetAttributes(attributes, fill<float, 4>);
  status = cudaFuncGetAttributes(attributes, fill<float, 4>);
  // CHECK: status = hipLaunchKernel((const void *)(fill<int, 1>), 1, 32, arguments);
  status = cudaLaunchKernel(fill<int, 1>, 1, 32, arguments);
  // CHECK: status = hipLaunchCooperativeKernel((const void *)(&fill<int, 1>), 1, 32, arguments, 0, 0);
  status = cudaLaunchCooperativeKernel(&fill<int, 1>, 1, 32, arguments);
  // CHECK: status = hipOccupancyMaxPotentialBlockSize(n, n, (const void *)(fill<int, 1>), 0, (int)(limit));
  status = cudaOccupancyMaxPotentialBlockSize(n, n, fill<int, 1>, 0, limit);
}

void call_overloads(cudaEvent_t *event, float *pinned, cudaGraph_t graph, cudaGraphExec_t *run) {
  // CHECK: status = hipEventCreate(event);
  status = cudaEventCreate(event);
  // CHECK: status = hipEventCreateWithFlags(event, hipEventDisableTiming);
  status = cudaEventCreate(event, cudaEventDisableTiming);
  // CHECK: status = hipHostMalloc(&pinned, 64, hipHostMallocDefault);
  status = cudaMallocHost(&pinned, 64);
  // CHECK: status = hipHostMalloc(&pinned, 64, flags);
  status = cudaMallocHost(&pinned, 64, flags);
  // CHECK: status = hipHostGetDevicePointer((void **)(&pinned), pinned, 0);
  status = cudaHostGetDevicePointer(&pinned, pinned, 0);
  // CHECK: status = hipGraphInstantiateWithFlags(run, graph, 0);
  status = cudaGraphInstantiate(run, graph);
  // CHECK: status = hipGraphInstantiate(run, graph, nullptr, nullptr, 0);
  status = cudaGraphInstantiate(run, graph, nullptr, nullptr, 0);
  cudaUserObject_t owner;
  // CHECK: status = hipliftUserObjectCreate(&owner, new int, 1, hipUserObjectNoDestructorSync);
  status = cudaUserObjectCreate(&owner, new int, 1, cudaUserObjectNoDestructorSync);
}

// A name with no arguments after it keeps every overload.
// CHECK: hipError_t (*allocate)(void **, size_t) = hipliftMallocHost;
cudaError_t (*allocate)(void **, size_t) = cudaMallocHost;
// CHECK: hipError_t (*prefer)(const void *, hipFuncCache_t) = &hipliftFuncSetCacheConfig;
cudaError_t (*prefer)(const void *, cudaFuncCache) = &cudaFuncSetCacheConfig;
// CHECK: #define CREATE hipliftEventCreate
#define CREATE cudaEventCreate
// CHECK: #define LAUNCH hipliftLaunchKernel
#define LAUNCH cudaLaunchKernel
bool through_macros(cudaEvent_t *event) {
  return CREATE(event) || CREATE(event, 0) || LAUNCH(fill<int, 1>, 1, 1, nullptr);
}

void prefetch(float *managed, cudaGraph_t graph, cudaGraphNode_t *nodes) {
  // CHECK: #if HIPLIFT_CUDA_VERSION >= 13000
#if CUDA_VERSION >= 13000
  // CHECK: status = hipMemPrefetchAsync_v2(managed, 4, {hipMemLocationTypeDevice, 0}, 0, stream);
  status = cudaMemPrefetchAsync(managed, 4, {cudaMemLocationTypeDevice, 0}, 0, stream);
  // CHECK: status = hipliftGraphAddDependencies(graph, nodes, nodes + 1, nullptr, 1);
  status = cudaGraphAddDependencies(graph, nodes, nodes + 1, nullptr, 1);
#else
  // CHECK: status = hipMemPrefetchAsync(managed, 4, 0);
  status = cudaMemPrefetchAsync(managed, 4, 0);
  // CHECK: status = hipGraphAddDependencies(graph, nodes, nodes + 1, 1);
  status = cudaGraphAddDependencies(graph, nodes, nodes + 1, 1);
#endif
}

// CHECK: int sparse(const hipliftDeviceProp &p) { return p.sparseHipArraySupported + p.major; }
int sparse(const cudaDeviceProp &p) { return p.sparseCudaArraySupported + p.major; }
