// Stands in for ROCm's libraries: two gfx942 devices, and a line of output for each call that a
// wrapper makes. The contexts behave as those of ROCm's runtime do.
#include <hip/hip_runtime.h>
#include <roctracer/roctx.h>

#include <cstdio>
#include <cstring>
#include <vector>

namespace {
int current;
std::vector<int> contexts;
hipKernelNodeParams kernel_node; // NOLINT(bugprone-throwing-static-initialization)
hipMemsetParams memset_node;

// NOLINTNEXTLINE(performance-no-int-to-ptr): the handles are small numbers.
hipCtx_t context_of(int device) { return reinterpret_cast<hipCtx_t>(device + 1L); }
int device_of(hipCtx_t context) { return static_cast<int>(reinterpret_cast<long>(context)) - 1; }

template <class... Values> hipError_t say(const char *format, Values... values) {
  std::printf(format, values...);
  std::putchar('\n');
  return hipSuccess;
}

template <class T, class U> hipError_t give(T *out, U value) {
  if (!out)
    return hipErrorInvalidValue;
  *out = value;
  return hipSuccess;
}
} // namespace

hipError_t hipGetLastError() { return hipSuccess; }
hipError_t hipGetDeviceCount(int *count) { return give(count, 2); }
hipError_t hipGetDevice(int *device) { return give(device, current); }
hipError_t hipSetDevice(int device) { return give(&current, device); }
hipError_t hipSetDeviceFlags(unsigned flags) { return say("flags %u on %d", flags, current); }
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned) { return say("peer %d", peer); }
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t) { return say("limit %d", limit); }

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  if (device > 1)
    return hipErrorInvalidDevice;
  *properties = {};
  properties->major = 9;
  properties->minor = 4;
  properties->warpSize = 64;
  properties->maxTexture2DLinear[2] = 123;
  properties->asicRevision = 7;
  std::strcpy(properties->gcnArchName, "gfx942");
  return hipSuccess;
}

hipError_t hipDeviceGetAttribute(int *pi, hipDeviceAttribute_t attribute, int device) {
  if (device > 1)
    return hipErrorInvalidDevice;
  return give(pi, attribute == hipDeviceAttributeWarpSize ? 64 : 9);
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *) {
  return give(&attributes->binaryVersion, 94);
}

hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute, hipFunction_t) {
  return give(value, 1024);
}

// These take no function of the block size, so a wrapper that has one must not call them.
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int *, int *, hipFunction_t, size_t, int) {
  return hipErrorUnknown;
}

hipError_t hipModuleOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, hipFunction_t, size_t,
                                                            int, unsigned) {
  return hipErrorUnknown;
}

// A multiprocessor has 64 KiB of shared memory, and runs one block.
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, hipFunction_t,
                                                                       int,
                                                                       size_t dynSharedMemPerBlk,
                                                                       unsigned) {
  return give(blocks, dynSharedMemPerBlk <= 65536);
}

hipError_t hipCtxGetCurrent(hipCtx_t *ctx) { return give(ctx, context_of(current)); }
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t) { return hipSuccess; }

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *pctx, hipDevice_t device) {
  return give(pctx, context_of(device));
}

hipError_t hipCtxCreate(hipCtx_t *ctx, unsigned, hipDevice_t device) {
  contexts.push_back(device);
  return give(ctx, context_of(device));
}

hipError_t hipCtxPushCurrent(hipCtx_t ctx) {
  contexts.push_back(current = device_of(ctx));
  return hipSuccess;
}

hipError_t hipCtxPopCurrent(hipCtx_t *ctx) {
  if (contexts.empty())
    return hipErrorInvalidContext;
  (void)give(ctx, context_of(contexts.back()));
  contexts.pop_back();
  return hipSuccess;
}

hipError_t hipCtxDestroy(hipCtx_t ctx) {
  bool on_top = !contexts.empty() && contexts.back() == device_of(ctx);
  return on_top ? hipCtxPopCurrent(nullptr) : hipSuccess;
}

hipError_t hipCtxSetCurrent(hipCtx_t ctx) {
  (void)hipCtxPopCurrent(nullptr);
  return hipCtxPushCurrent(ctx);
}

hipError_t hipMalloc(void **ptr, size_t) { return give(ptr, (void *)0x7000000000); }

hipError_t hipMemcpy(void *dst, const void *src, size_t size, hipMemcpyKind kind) {
  return say("copy %p %p %zu kind %d", dst, src, size, kind);
}

hipError_t hipMemsetD2D32(hipDeviceptr_t dst, size_t pitch, unsigned value, size_t width,
                          size_t height) {
  return say("fill %p pitch %zu value %x %zux%zu", dst, pitch, value, width, height);
}

hipError_t hipMemcpyParam2D(const hip_Memcpy2D *copy) {
  return say("copy %p %p %zux%zu", copy->dstDevice, copy->srcDevice, copy->WidthInBytes,
             copy->Height);
}

hipError_t hipMemAdvise(const void *, size_t, hipMemoryAdvise, int device) {
  return say("advise device %d", device);
}

hipError_t hipMemAdvise_v2(const void *, size_t, hipMemoryAdvise, hipMemLocation location) {
  return say("advise location %d", location.id);
}

hipError_t hipGraphAddKernelNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t,
                                 const hipKernelNodeParams *pNodeParams) {
  kernel_node = *pNodeParams;
  return say("kernel %p grid %u,%u block %u,%u shared %u", pNodeParams->func,
             pNodeParams->gridDim.x, pNodeParams->gridDim.y, pNodeParams->blockDim.x,
             pNodeParams->blockDim.z, pNodeParams->sharedMemBytes);
}

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t, hipKernelNodeParams *pNodeParams) {
  return give(pNodeParams, kernel_node);
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t,
                                 const hipMemsetParams *pMemsetParams) {
  memset_node = *pMemsetParams;
  return say("memset %p pitch %zu value %u size %u %zux%zu", pMemsetParams->dst,
             pMemsetParams->pitch, pMemsetParams->value, pMemsetParams->elementSize,
             pMemsetParams->width, pMemsetParams->height);
}

hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t, hipMemsetParams *pNodeParams) {
  return give(pNodeParams, memset_node);
}

hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t hSrc, hipGraphNode_t hDst) {
  return say("attributes from %p to %p", hSrc, hDst);
}

hipError_t hipLaunchKernelExC(const hipLaunchConfig_t *config, const void *, void **) {
  bool cooperative = config->numAttrs && config->attrs->id == hipLaunchAttributeCooperative;
  return say("launch with %u attributes%s", config->numAttrs, cooperative ? ", cooperative" : "");
}

int roctxRangePushA(const char *message) { return say("push '%s'", message); }
void roctxMarkA(const char *message) { (void)say("mark '%s'", message); }
