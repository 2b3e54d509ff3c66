// The driver's calls that allocate, map and describe device memory, with integer addresses.
#ifndef HIPLIFT_DRIVER_MEMORY_H
#define HIPLIFT_DRIVER_MEMORY_H

#include <hiplift/driver/pointer.h>

static inline hipError_t hipliftDrvMemAlloc(hipliftDeviceptr *address, size_t size) {
  return hipMalloc((void **)address, size);
}

static inline hipError_t hipliftDrvMemAllocAsync(hipliftDeviceptr *address, size_t size,
                                                 hipStream_t stream) {
  return hipMallocAsync((void **)address, size, stream);
}

static inline hipError_t hipliftDrvMemAllocFromPoolAsync(hipliftDeviceptr *address, size_t size,
                                                         hipMemPool_t pool, hipStream_t stream) {
  return hipMallocFromPoolAsync((void **)address, size, pool, stream);
}

static inline hipError_t hipliftDrvMemAllocManaged(hipliftDeviceptr *address, size_t size,
                                                   unsigned flags) {
  return hipMallocManaged((void **)address, size, flags);
}

static inline hipError_t hipliftDrvMemAllocPitch(hipliftDeviceptr *address, size_t *pitch,
                                                 size_t width, size_t height,
                                                 unsigned element_size) {
  return hipMemAllocPitch((void **)address, pitch, width, height, element_size);
}

// hipMemAllocHost is deprecated.
static inline hipError_t hipliftDrvMemAllocHost(void **pointer, size_t size) {
  return hipHostAlloc(pointer, size, hipHostAllocDefault);
}

static inline hipError_t hipliftDrvMemFree(hipliftDeviceptr address) {
  return hipFree(hipliftPointer(address));
}

static inline hipError_t hipliftDrvMemFreeAsync(hipliftDeviceptr address, hipStream_t stream) {
  return hipFreeAsync(hipliftPointer(address), stream);
}

static inline hipError_t hipliftDrvMemGetAddressRange(hipliftDeviceptr *base, size_t *size,
                                                      hipliftDeviceptr address) {
  return hipMemGetAddressRange((void **)base, size, hipliftPointer(address));
}

static inline hipError_t hipliftDrvMemHostGetDevicePointer(hipliftDeviceptr *address, void *host,
                                                           unsigned flags) {
  return hipHostGetDevicePointer((void **)address, host, flags);
}

static inline hipError_t hipliftDrvModuleGetGlobal(hipliftDeviceptr *address, size_t *size,
                                                   hipModule_t module, const char *name) {
  return hipModuleGetGlobal((void **)address, size, module, name);
}

static inline hipError_t hipliftDrvPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                                       hipliftDeviceptr address) {
  return hipPointerGetAttribute(value, attribute, hipliftPointer(address));
}

static inline hipError_t hipliftDrvPointerGetAttributes(unsigned count,
                                                        hipPointer_attribute *attributes,
                                                        void **values, hipliftDeviceptr address) {
  return hipDrvPointerGetAttributes(count, attributes, values, hipliftPointer(address));
}

static inline hipError_t hipliftDrvPointerSetAttribute(const void *value,
                                                       hipPointer_attribute attribute,
                                                       hipliftDeviceptr address) {
  return hipPointerSetAttribute(value, attribute, hipliftPointer(address));
}

// Virtual memory.

static inline hipError_t hipliftDrvMemAddressReserve(hipliftDeviceptr *address, size_t size,
                                                     size_t alignment, hipliftDeviceptr wanted,
                                                     unsigned long long flags) {
  return hipMemAddressReserve((void **)address, size, alignment, hipliftPointer(wanted), flags);
}

static inline hipError_t hipliftDrvMemAddressFree(hipliftDeviceptr address, size_t size) {
  return hipMemAddressFree(hipliftPointer(address), size);
}

static inline hipError_t hipliftDrvMemMap(hipliftDeviceptr address, size_t size, size_t offset,
                                          hipMemGenericAllocationHandle_t handle,
                                          unsigned long long flags) {
  return hipMemMap(hipliftPointer(address), size, offset, handle, flags);
}

static inline hipError_t hipliftDrvMemUnmap(hipliftDeviceptr address, size_t size) {
  return hipMemUnmap(hipliftPointer(address), size);
}

static inline hipError_t hipliftDrvMemSetAccess(hipliftDeviceptr address, size_t size,
                                                const hipMemAccessDesc *access, size_t count) {
  return hipMemSetAccess(hipliftPointer(address), size, access, count);
}

static inline hipError_t hipliftDrvMemGetAccess(unsigned long long *flags,
                                                const hipMemLocation *location,
                                                hipliftDeviceptr address) {
  return hipMemGetAccess(flags, location, hipliftPointer(address));
}

// Memory shared with other processes and APIs.

static inline hipError_t hipliftDrvIpcGetMemHandle(hipIpcMemHandle_t *handle,
                                                   hipliftDeviceptr address) {
  return hipIpcGetMemHandle(handle, hipliftPointer(address));
}

static inline hipError_t hipliftDrvIpcOpenMemHandle(hipliftDeviceptr *address,
                                                    hipIpcMemHandle_t handle, unsigned flags) {
  return hipIpcOpenMemHandle((void **)address, handle, flags);
}

static inline hipError_t hipliftDrvIpcCloseMemHandle(hipliftDeviceptr address) {
  return hipIpcCloseMemHandle(hipliftPointer(address));
}

static inline hipError_t hipliftDrvMemPoolExportPointer(hipMemPoolPtrExportData *data,
                                                        hipliftDeviceptr address) {
  return hipMemPoolExportPointer(data, hipliftPointer(address));
}

static inline hipError_t hipliftDrvMemPoolImportPointer(hipliftDeviceptr *address,
                                                        hipMemPool_t pool,
                                                        hipMemPoolPtrExportData *data) {
  return hipMemPoolImportPointer((void **)address, pool, data);
}

static inline hipError_t
hipliftDrvMemGetHandleForAddressRange(void *handle, hipliftDeviceptr address, size_t size,
                                      hipMemRangeHandleType type, unsigned long long flags) {
  return hipMemGetHandleForAddressRange(handle, hipliftPointer(address), size, type, flags);
}

static inline hipError_t
hipliftDrvExternalMemoryGetMappedBuffer(hipliftDeviceptr *address, hipExternalMemory_t memory,
                                        const hipExternalMemoryBufferDesc *buffer) {
  return hipExternalMemoryGetMappedBuffer((void **)address, memory, buffer);
}

static inline hipError_t
hipliftDrvGraphicsResourceGetMappedPointer(hipliftDeviceptr *address, size_t *size,
                                           hipGraphicsResource_t resource) {
  return hipGraphicsResourceGetMappedPointer((void **)address, size, resource);
}

// Managed memory. The `_v2` forms have the plain names in CUDA 13.

static inline hipError_t hipliftDrvMemRangeGetAttribute(void *value, size_t value_size,
                                                        hipMemRangeAttribute attribute,
                                                        hipliftDeviceptr address, size_t size) {
  return hipMemRangeGetAttribute(value, value_size, attribute, hipliftPointer(address), size);
}

static inline hipError_t hipliftDrvMemRangeGetAttributes(void **values, size_t *value_sizes,
                                                         hipMemRangeAttribute *attributes,
                                                         size_t count, hipliftDeviceptr address,
                                                         size_t size) {
  return hipMemRangeGetAttributes(values, value_sizes, attributes, count, hipliftPointer(address),
                                  size);
}

static inline hipError_t hipliftDrvStreamAttachMemAsync(hipStream_t stream,
                                                        hipliftDeviceptr address, size_t size,
                                                        unsigned flags) {
  return hipStreamAttachMemAsync(stream, hipliftPointer(address), size, flags);
}

static inline hipError_t hipliftDrvMemPrefetchAsync(hipliftDeviceptr address, size_t size,
                                                    hipDevice_t device, hipStream_t stream) {
  return hipMemPrefetchAsync(hipliftPointer(address), size, device, stream);
}

static inline hipError_t hipliftDrvMemPrefetchAsync_v2(hipliftDeviceptr address, size_t size,
                                                       hipMemLocation location, unsigned flags,
                                                       hipStream_t stream) {
  return hipMemPrefetchAsync_v2(hipliftPointer(address), size, location, flags, stream);
}

static inline hipError_t hipliftDrvMemAdvise(hipliftDeviceptr address, size_t size,
                                             hipMemoryAdvise advice, hipDevice_t device) {
  return hipMemAdvise(hipliftPointer(address), size, advice, device);
}

static inline hipError_t hipliftDrvMemAdvise_v2(hipliftDeviceptr address, size_t size,
                                                hipMemoryAdvise advice, hipMemLocation location) {
  return hipMemAdvise_v2(hipliftPointer(address), size, advice, location);
}

#ifdef __cplusplus
extern "C++" {
static inline hipError_t hipliftDrvMemAdvise(hipliftDeviceptr address, size_t size,
                                             hipMemoryAdvise advice, hipMemLocation location) {
  return hipliftDrvMemAdvise_v2(address, size, advice, location);
}
}
#else
#define hipliftDrvMemAdvise(address, size, advice, ...)                                            \
  (__extension__ _Generic((__VA_ARGS__),                                                           \
       hipMemLocation: hipliftDrvMemAdvise_v2,                                                     \
       default: hipliftDrvMemAdvise))(address, size, advice, __VA_ARGS__)
#endif

#endif
