// The driver's textures and surfaces, with integer addresses.
#ifndef HIPLIFT_DRIVER_TEXTURE_H
#define HIPLIFT_DRIVER_TEXTURE_H

#include <hiplift/driver/pointer.h>

typedef struct hipliftDrvResourceDesc {
  HIPresourcetype resType;
  union {
    struct {
      hipArray_t hArray;
    } array;
    struct {
      hipMipmappedArray_t hMipmappedArray;
    } mipmap;
    struct {
      hipliftDeviceptr devPtr;
      hipArray_Format format;
      unsigned numChannels;
      size_t sizeInBytes;
    } linear;
    struct {
      hipliftDeviceptr devPtr;
      hipArray_Format format;
      unsigned numChannels;
      size_t width, height, pitchInBytes;
    } pitch2D;
    struct {
      int reserved[32];
    } reserved;
  } res;
  unsigned flags;
} hipliftDrvResourceDesc;
HIPLIFT_SAME_OFFSET(hipliftDrvResourceDesc, HIP_RESOURCE_DESC, res.pitch2D.pitchInBytes);
HIPLIFT_SAME_OFFSET(hipliftDrvResourceDesc, HIP_RESOURCE_DESC, flags);

static inline hipError_t hipliftDrvTexObjectCreate(hipTextureObject_t *texture,
                                                   const hipliftDrvResourceDesc *resource,
                                                   const HIP_TEXTURE_DESC *sampling,
                                                   const HIP_RESOURCE_VIEW_DESC *view) {
  return hipTexObjectCreate(texture, (const HIP_RESOURCE_DESC *)resource, sampling, view);
}

static inline hipError_t hipliftDrvTexObjectGetResourceDesc(hipliftDrvResourceDesc *resource,
                                                            hipTextureObject_t texture) {
  return hipTexObjectGetResourceDesc((HIP_RESOURCE_DESC *)resource, texture);
}

// A surface can only be made from an array.
static inline hipError_t hipliftDrvSurfObjectCreate(hipSurfaceObject_t *surface,
                                                    const hipliftDrvResourceDesc *resource) {
  hipResourceDesc hip;
  if (!resource || resource->resType != HIP_RESOURCE_TYPE_ARRAY)
    return hipErrorInvalidValue;
  __builtin_memset(&hip, 0, sizeof hip);
  hip.resType = hipResourceTypeArray;
  hip.res.array.array = resource->res.array.hArray;
  return hipCreateSurfaceObject(surface, &hip);
}

// CUDA deprecates texture references too, and hiplift reports that at each use.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static inline hipError_t hipliftDrvTexRefGetAddress(hipliftDeviceptr *address,
                                                    textureReference *texture) {
  return hipTexRefGetAddress((void **)address, texture);
}

static inline hipError_t hipliftDrvTexRefSetAddress(size_t *offset, textureReference *texture,
                                                    hipliftDeviceptr address, size_t size) {
  return hipTexRefSetAddress(offset, texture, hipliftPointer(address), size);
}

static inline hipError_t hipliftDrvTexRefSetAddress2D(textureReference *texture,
                                                      const HIP_ARRAY_DESCRIPTOR *shape,
                                                      hipliftDeviceptr address, size_t pitch) {
  return hipTexRefSetAddress2D(texture, shape, hipliftPointer(address), pitch);
}

#pragma GCC diagnostic pop

#endif
