// The driver's calls that copy and fill device memory, with integer addresses.
#ifndef HIPLIFT_DRIVER_COPY_H
#define HIPLIFT_DRIVER_COPY_H

#include <hiplift/driver/pointer.h>

static inline hipError_t hipliftDrvMemcpy(hipliftDeviceptr to, hipliftDeviceptr from, size_t size) {
  return hipMemcpy(hipliftPointer(to), hipliftPointer(from), size, hipMemcpyDefault);
}

static inline hipError_t hipliftDrvMemcpyHtoD(hipliftDeviceptr to, const void *from, size_t size) {
  return hipMemcpyHtoD(hipliftPointer(to), from, size);
}

static inline hipError_t hipliftDrvMemcpyHtoDAsync(hipliftDeviceptr to, const void *from,
                                                   size_t size, hipStream_t stream) {
  return hipMemcpyHtoDAsync(hipliftPointer(to), from, size, stream);
}

static inline hipError_t hipliftDrvMemcpyDtoH(void *to, hipliftDeviceptr from, size_t size) {
  return hipMemcpyDtoH(to, hipliftPointer(from), size);
}

static inline hipError_t hipliftDrvMemcpyDtoHAsync(void *to, hipliftDeviceptr from, size_t size,
                                                   hipStream_t stream) {
  return hipMemcpyDtoHAsync(to, hipliftPointer(from), size, stream);
}

static inline hipError_t hipliftDrvMemcpyDtoD(hipliftDeviceptr to, hipliftDeviceptr from,
                                              size_t size) {
  return hipMemcpyDtoD(hipliftPointer(to), hipliftPointer(from), size);
}

static inline hipError_t hipliftDrvMemcpyDtoDAsync(hipliftDeviceptr to, hipliftDeviceptr from,
                                                   size_t size, hipStream_t stream) {
  return hipMemcpyDtoDAsync(hipliftPointer(to), hipliftPointer(from), size, stream);
}

static inline hipError_t hipliftDrvMemcpyAtoD(hipliftDeviceptr to, hipArray_t from, size_t offset,
                                              size_t size) {
  return hipMemcpyAtoD(hipliftPointer(to), from, offset, size);
}

static inline hipError_t hipliftDrvMemcpyDtoA(hipArray_t to, size_t offset, hipliftDeviceptr from,
                                              size_t size) {
  return hipMemcpyDtoA(to, offset, hipliftPointer(from), size);
}

static inline hipError_t hipliftDrvMemcpyAsync(hipliftDeviceptr to, hipliftDeviceptr from,
                                               size_t size, hipStream_t stream) {
  return hipMemcpyAsync(hipliftPointer(to), hipliftPointer(from), size, hipMemcpyDefault, stream);
}

// An address tells its device, so the contexts add nothing.
static inline hipError_t hipliftDrvMemcpyPeer(hipliftDeviceptr to, hipCtx_t to_context,
                                              hipliftDeviceptr from, hipCtx_t from_context,
                                              size_t size) {
  (void)to_context, (void)from_context;
  return hipliftDrvMemcpyDtoD(to, from, size);
}

static inline hipError_t hipliftDrvMemcpyPeerAsync(hipliftDeviceptr to, hipCtx_t to_context,
                                                   hipliftDeviceptr from, hipCtx_t from_context,
                                                   size_t size, hipStream_t stream) {
  (void)to_context, (void)from_context;
  return hipliftDrvMemcpyDtoDAsync(to, from, size, stream);
}

typedef struct hipliftDrvMemcpy2DParams {
  size_t srcXInBytes, srcY;
  hipMemoryType srcMemoryType;
  const void *srcHost;
  hipliftDeviceptr srcDevice;
  hipArray_t srcArray;
  size_t srcPitch, dstXInBytes, dstY;
  hipMemoryType dstMemoryType;
  void *dstHost;
  hipliftDeviceptr dstDevice;
  hipArray_t dstArray;
  size_t dstPitch, WidthInBytes, Height;
} hipliftDrvMemcpy2DParams;
HIPLIFT_SAME_OFFSET(hipliftDrvMemcpy2DParams, hip_Memcpy2D, Height);

typedef struct hipliftDrvMemcpy3DParams {
  size_t srcXInBytes, srcY, srcZ, srcLOD;
  hipMemoryType srcMemoryType;
  const void *srcHost;
  hipliftDeviceptr srcDevice;
  hipArray_t srcArray;
  size_t srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD;
  hipMemoryType dstMemoryType;
  void *dstHost;
  hipliftDeviceptr dstDevice;
  hipArray_t dstArray;
  size_t dstPitch, dstHeight, WidthInBytes, Height, Depth;
  void *reserved0, *reserved1; // Programs clear these. HIP's struct ends before them.
} hipliftDrvMemcpy3DParams;
HIPLIFT_SAME_OFFSET(hipliftDrvMemcpy3DParams, HIP_MEMCPY3D, Depth);

static inline hipError_t hipliftDrvMemcpy2D(const hipliftDrvMemcpy2DParams *copy) {
  return hipMemcpyParam2D((const hip_Memcpy2D *)copy);
}

static inline hipError_t hipliftDrvMemcpy2DAsync(const hipliftDrvMemcpy2DParams *copy,
                                                 hipStream_t stream) {
  return hipMemcpyParam2DAsync((const hip_Memcpy2D *)copy, stream);
}

static inline hipError_t hipliftDrvMemcpy2DUnaligned(const hipliftDrvMemcpy2DParams *copy) {
  return hipDrvMemcpy2DUnaligned((const hip_Memcpy2D *)copy);
}

static inline hipError_t hipliftDrvMemcpy3D(const hipliftDrvMemcpy3DParams *copy) {
  return hipDrvMemcpy3D((const HIP_MEMCPY3D *)copy);
}

static inline hipError_t hipliftDrvMemcpy3DAsync(const hipliftDrvMemcpy3DParams *copy,
                                                 hipStream_t stream) {
  return hipDrvMemcpy3DAsync((const HIP_MEMCPY3D *)copy, stream);
}

typedef struct hipliftDrvMemcpy3DOperand {
  hipMemcpy3DOperandType type;
  union {
    struct {
      hipliftDeviceptr ptr;
      size_t rowLength, layerHeight;
      hipMemLocation locHint;
    } ptr;
    struct {
      hipArray_t array;
      hipOffset3D offset;
    } array;
  } op;
} hipliftDrvMemcpy3DOperand;

typedef struct hipliftDrvMemcpy3DBatchOp {
  hipliftDrvMemcpy3DOperand src, dst;
  hipExtent extent;
  hipMemcpySrcAccessOrder srcAccessOrder;
  unsigned flags;
} hipliftDrvMemcpy3DBatchOp;
HIPLIFT_STATIC_ASSERT(sizeof(hipliftDrvMemcpy3DBatchOp) == sizeof(hipMemcpy3DBatchOp));

// CUDA 13's forms, without the index of the copy that failed.
static inline hipError_t hipliftDrvMemcpyBatchAsync(hipliftDeviceptr *to, hipliftDeviceptr *from,
                                                    size_t *sizes, size_t count,
                                                    hipMemcpyAttributes *attributes, size_t *starts,
                                                    size_t attribute_count, hipStream_t stream) {
  size_t failed;
  return hipMemcpyBatchAsync((void **)to, (void **)from, sizes, count, attributes, starts,
                             attribute_count, &failed, stream);
}

static inline hipError_t hipliftDrvMemcpy3DBatchAsync(size_t count,
                                                      hipliftDrvMemcpy3DBatchOp *copies,
                                                      unsigned long long flags,
                                                      hipStream_t stream) {
  size_t failed;
  return hipMemcpy3DBatchAsync(count, (hipMemcpy3DBatchOp *)copies, &failed, flags, stream);
}

// Defines the four ways to fill memory with elements of `bits` bits. HIP's one-dimensional forms
// take the value as a `Value`.
#define HIPLIFT_DEFINE_MEMSET(bits, Element, Value)                                                \
  static inline hipError_t hipliftDrvMemsetD##bits(hipliftDeviceptr to, Element value,             \
                                                   size_t count) {                                 \
    return hipMemsetD##bits(hipliftPointer(to), (Value)value, count);                              \
  }                                                                                                \
  static inline hipError_t hipliftDrvMemsetD##bits##Async(hipliftDeviceptr to, Element value,      \
                                                          size_t count, hipStream_t stream) {      \
    return hipMemsetD##bits##Async(hipliftPointer(to), (Value)value, count, stream);               \
  }                                                                                                \
  static inline hipError_t hipliftDrvMemsetD2D##bits(hipliftDeviceptr to, size_t pitch,            \
                                                     Element value, size_t width, size_t height) { \
    return hipMemsetD2D##bits(hipliftPointer(to), pitch, value, width, height);                    \
  }                                                                                                \
  static inline hipError_t hipliftDrvMemsetD2D##bits##Async(hipliftDeviceptr to, size_t pitch,     \
                                                            Element value, size_t width,           \
                                                            size_t height, hipStream_t stream) {   \
    return hipMemsetD2D##bits##Async(hipliftPointer(to), pitch, value, width, height, stream);     \
  }
HIPLIFT_DEFINE_MEMSET(8, unsigned char, unsigned char)
HIPLIFT_DEFINE_MEMSET(16, unsigned short, unsigned short)
HIPLIFT_DEFINE_MEMSET(32, unsigned, int)
#undef HIPLIFT_DEFINE_MEMSET

#endif
