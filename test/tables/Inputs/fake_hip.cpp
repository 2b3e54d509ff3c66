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
hipKernelNodeParams kernel_node;
hipMemsetParams memset_node;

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

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  if (device > 1)
    return hipErrorInvalidDevice;
  return give(value, attribute == hipDeviceAttributeWarpSize ? 64 : 9);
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
                                                                       int, size_t shared,
                                                                       unsigned) {
  return give(blocks, shared <= 65536);
}

hipError_t hipCtxGetCurrent(hipCtx_t *context) { return give(context, context_of(current)); }
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t) { return hipSuccess; }

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
  return give(context, context_of(device));
}

hipError_t hipCtxCreate(hipCtx_t *context, unsigned, hipDevice_t device) {
  contexts.push_back(device);
  return give(context, context_of(device));
}

hipError_t hipCtxPushCurrent(hipCtx_t context) {
  contexts.push_back(current = device_of(context));
  return hipSuccess;
}

hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  if (contexts.empty())
    return hipErrorInvalidContext;
  (void)give(context, context_of(contexts.back()));
  contexts.pop_back();
  return hipSuccess;
}

hipError_t hipCtxDestroy(hipCtx_t context) {
  bool on_top = !contexts.empty() && contexts.back() == device_of(context);
  return on_top ? hipCtxPopCurrent(nullptr) : hipSuccess;
}

hipError_t hipCtxSetCurrent(hipCtx_t context) {
  (void)hipCtxPopCurrent(nullptr);
  return hipCtxPushCurrent(context);
}

hipError_t hipMalloc(void **address, size_t) { return give(address, (void *)0x7000000000); }

hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  return say("copy %p %p %zu kind %d", to, from, size, kind);
}

hipError_t hipMemsetD2D32(hipDeviceptr_t to, size_t pitch, unsigned value, size_t width,
                          size_t height) {
  return say("fill %p pitch %zu value %x %zux%zu", to, pitch, value, width, height);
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
                                 const hipKernelNodeParams *node) {
  kernel_node = *node;
  return say("kernel %p grid %u,%u block %u,%u shared %u", node->func, node->gridDim.x,
             node->gridDim.y, node->blockDim.x, node->blockDim.z, node->sharedMemBytes);
}

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t, hipKernelNodeParams *node) {
  return give(node, kernel_node);
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t *, hipGraph_t, const hipGraphNode_t *, size_t,
                                 const hipMemsetParams *node) {
  memset_node = *node;
  return say("memset %p pitch %zu value %u size %u %zux%zu", node->dst, node->pitch, node->value,
             node->elementSize, node->width, node->height);
}

hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t, hipMemsetParams *node) {
  return give(node, memset_node);
}

hipError_t hipGraphKernelNodeCopyAttributes(hipGraphNode_t from, hipGraphNode_t to) {
  return say("attributes from %p to %p", from, to);
}

int roctxRangePushA(const char *text) { return say("push '%s'", text); }
void roctxMarkA(const char *text) { (void)say("mark '%s'", text); }
