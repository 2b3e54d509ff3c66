// The runtime's memory calls whose overloads HIP lacks, or whose form changed in CUDA 13.
#ifndef HIPLIFT_RUNTIME_MEMORY_H
#define HIPLIFT_RUNTIME_MEMORY_H

#include <hiplift/runtime/api.h>

static inline hipError_t hipliftMallocHost(void **pointer, size_t size) {
  return hipHostMalloc(pointer, size, hipHostMallocDefault);
}

// CUDA 13 dropped the index of the copy that failed.
static inline hipError_t hipliftMemcpyBatchAsync(void *const *to, const void *const *from,
                                                 const size_t *sizes, size_t count,
                                                 hipMemcpyAttributes *attributes, size_t *starts,
                                                 size_t attribute_count, hipStream_t stream) {
  size_t failed;
  return hipMemcpyBatchAsync((void **)to, (void **)from, (size_t *)sizes, count, attributes, starts,
                             attribute_count, &failed, stream);
}

static inline hipError_t hipliftMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp *copies,
                                                   unsigned long long flags, hipStream_t stream) {
  size_t failed;
  return hipMemcpy3DBatchAsync(count, copies, &failed, flags, stream);
}

#ifdef __cplusplus
extern "C++" {
template <class Type>
static inline hipError_t hipliftMallocHost(Type **pointer, size_t size, unsigned flags = 0) {
  return hipHostMalloc((void **)pointer, size, flags);
}

template <class Type = void>
static inline hipError_t hipliftHostGetDevicePointer(Type **device, void *host, unsigned flags) {
  return hipHostGetDevicePointer((void **)device, host, flags);
}

// CUDA 13 takes a location where earlier versions take a device.
static inline hipError_t hipliftMemAdvise(const void *pointer, size_t size, hipMemoryAdvise advice,
                                          int device) {
  return hipMemAdvise(pointer, size, advice, device);
}

static inline hipError_t hipliftMemAdvise(const void *pointer, size_t size, hipMemoryAdvise advice,
                                          hipMemLocation location) {
  return hipMemAdvise_v2(pointer, size, advice, location);
}

static inline hipError_t hipliftMemPrefetchAsync(const void *pointer, size_t size, int device,
                                                 hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync(pointer, size, device, stream);
}

static inline hipError_t hipliftMemPrefetchAsync(const void *pointer, size_t size,
                                                 hipMemLocation location, unsigned flags,
                                                 hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync_v2(pointer, size, location, flags, stream);
}

template <class Destination, class Source>
static inline hipError_t hipliftMemcpyBatchAsync(Destination *const *to, Source *const *from,
                                                 const size_t *sizes, size_t count,
                                                 hipMemcpyAttributes *attributes, size_t *starts,
                                                 size_t attribute_count, hipStream_t stream) {
  return hipliftMemcpyBatchAsync((void *const *)to, (const void *const *)from, sizes, count,
                                 attributes, starts, attribute_count, stream);
}

template <class Destination, class Source>
static inline hipError_t
hipliftMemcpyBatchAsync(Destination *const *to, Source *const *from, const size_t *sizes,
                        size_t count, hipMemcpyAttributes attributes, hipStream_t stream) {
  size_t start = 0;
  return hipliftMemcpyBatchAsync(to, from, sizes, count, &attributes, &start, 1, stream);
}
}
#else
#define hipliftHostGetDevicePointer hipHostGetDevicePointer
#define hipliftMemPrefetchAsync hipMemPrefetchAsync
// The last argument may be a compound literal, with commas.
#define hipliftMemAdvise(pointer, size, advice, ...)                                               \
  (__extension__ _Generic((__VA_ARGS__), hipMemLocation: hipMemAdvise_v2, default: hipMemAdvise))( \
      pointer, size, advice, __VA_ARGS__)
#endif

#endif
