// HIP's memory calls. The host and the device share one address space.
#include "wavesim.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 256 };

static size_t align_up(size_t size) { return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT; }

hipError_t hipMalloc(void **pointer, size_t size) {
  *pointer = aligned_alloc(ALIGNMENT, align_up(size));
  return *pointer ? hipSuccess : fail(hipErrorOutOfMemory);
}

hipError_t hipMallocPitch(void **pointer, size_t *pitch, size_t width, size_t height) {
  *pitch = align_up(width);
  return hipMalloc(pointer, *pitch * height);
}

hipError_t hipMallocManaged(void **p, size_t size, unsigned flags) { return hipMalloc(p, size); }
hipError_t hipMallocAsync(void **p, size_t size, hipStream_t stream) { return hipMalloc(p, size); }
hipError_t hipHostMalloc(void **p, size_t size, unsigned flags) { return hipMalloc(p, size); }
hipError_t hipHostAlloc(void **p, size_t size, unsigned flags) { return hipMalloc(p, size); }
hipError_t hipHostRegister(void *p, size_t size, unsigned flags) { return hipSuccess; }
hipError_t hipHostUnregister(void *p) { return hipSuccess; }

hipError_t hipHostGetDevicePointer(void **device, void *host, unsigned flags) {
  *device = host;
  return hipSuccess;
}

hipError_t hipFree(void *pointer) {
  free(pointer);
  return hipSuccess;
}

hipError_t hipFreeAsync(void *pointer, hipStream_t stream) { return hipFree(pointer); }
hipError_t hipHostFree(void *pointer) { return hipFree(pointer); }
hipError_t hipFreeHost(void *pointer) { return hipFree(pointer); }

hipError_t hipMemset(void *to, int value, size_t size) {
  memset(to, value, size);
  return hipSuccess;
}

hipError_t hipMemsetAsync(void *to, int value, size_t size, hipStream_t stream) {
  return hipMemset(to, value, size);
}

hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  memmove(to, from, size);
  return hipSuccess;
}

hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind,
                          hipStream_t stream) {
  return hipMemcpy(to, from, size, kind);
}

hipError_t hipMemcpyWithStream(void *to, const void *from, size_t size, hipMemcpyKind kind,
                               hipStream_t stream) {
  return hipMemcpy(to, from, size, kind);
}

hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void *from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyHostToDevice);
}

hipError_t hipMemcpyDtoH(void *to, hipDeviceptr_t from, size_t size) {
  return hipMemcpy(to, from, size, hipMemcpyDeviceToHost);
}

hipError_t hipMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  for (size_t row = 0; row < height; row++)
    memmove((char *)to + row * to_pitch, (const char *)from + row * from_pitch, width);
  return hipSuccess;
}

hipError_t hipMemcpyToSymbol(const void *symbol, const void *from, size_t size, size_t offset,
                             hipMemcpyKind kind) {
  void *to;
  const hipError_t error = hipGetSymbolAddress(&to, symbol);
  return error ? error : hipMemcpy((char *)to + offset, from, size, kind);
}

hipError_t hipMemcpyFromSymbol(void *to, const void *symbol, size_t size, size_t offset,
                               hipMemcpyKind kind) {
  void *from;
  const hipError_t error = hipGetSymbolAddress(&from, symbol);
  return error ? error : hipMemcpy(to, (char *)from + offset, size, kind);
}
