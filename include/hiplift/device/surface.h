// CUDA's surface reads and writes: with a boundary mode, by value, and on layers.
//
// HIP's take no mode, and its layered ones address a mipmap level instead of a layer.
#ifndef HIPLIFT_DEVICE_SURFACE_H
#define HIPLIFT_DEVICE_SURFACE_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

#define HIPLIFT_QUERY(name, shape)                                                                 \
  extern "C" __device__ int __ockl_image_##name##_##shape(unsigned ADDRESS_SPACE_CONSTANT *);
HIPLIFT_QUERY(width, 1D)
HIPLIFT_QUERY(width, 1Da)
HIPLIFT_QUERY(width, 2D)
HIPLIFT_QUERY(width, 2Da)
HIPLIFT_QUERY(width, 3D)
HIPLIFT_QUERY(height, 2D)
HIPLIFT_QUERY(height, 2Da)
HIPLIFT_QUERY(height, 3D)
HIPLIFT_QUERY(width, CM)
HIPLIFT_QUERY(height, CM)
HIPLIFT_QUERY(depth, 3D)

// The hardware reads zero and drops a write outside the image, so only clamping takes any work.
#define HIPLIFT_WITHIN(extent, shape, at)                                                          \
  (mode == hipBoundaryModeClamp                                                                    \
       ? (::max)(0, (::min)(at, __ockl_image_##extent##_##shape(image) - 1))                       \
       : (at))
// CUDA counts x in bytes.
#define HIPLIFT_COLUMN(shape) HIPLIFT_WITHIN(width, shape, x / int(sizeof(Type)))
#define HIPLIFT_LIST(...) __VA_ARGS__

// `parameters` and `arguments` are the coordinates in parentheses; the rest is the texel's place.
#define HIPLIFT_SURFACE(name, shape, parameters, arguments, ...)                                   \
  template <class Type>                                                                            \
  HIPLIFT_ON_DEVICE __hip_img_chk__ Type name##read(                                               \
      hipSurfaceObject_t surface, HIPLIFT_LIST parameters, int mode = hipBoundaryModeTrap)         \
      HIPLIFT_RANK {                                                                               \
    auto *image = (unsigned ADDRESS_SPACE_CONSTANT *)surface;                                      \
    return __hipMapFrom<Type>(__ockl_image_load_##shape(image, __VA_ARGS__));                      \
  }                                                                                                \
  template <class Type>                                                                            \
  HIPLIFT_ON_DEVICE __hip_img_chk__ void name##read(Type *value, hipSurfaceObject_t surface,       \
                                                    HIPLIFT_LIST parameters,                       \
                                                    int mode = hipBoundaryModeTrap) HIPLIFT_RANK { \
    *value = name##read<Type>(surface, HIPLIFT_LIST arguments, mode);                              \
  }                                                                                                \
  template <class Type>                                                                            \
  HIPLIFT_ON_DEVICE __hip_img_chk__ void name##write(Type value, hipSurfaceObject_t surface,       \
                                                     HIPLIFT_LIST parameters,                      \
                                                     int mode = hipBoundaryModeTrap)               \
      HIPLIFT_RANK {                                                                               \
    auto *image = (unsigned ADDRESS_SPACE_CONSTANT *)surface;                                      \
    __ockl_image_store_##shape(image, __VA_ARGS__, __hipMapTo<float4::Native_vec_>(value));        \
  }

extern "C++" {
HIPLIFT_SURFACE(surf1D, 1D, (int x), (x), HIPLIFT_COLUMN(1D))
HIPLIFT_SURFACE(surf1DLayered, 1Da, (int x, int layer), (x, layer),
                int2::Native_vec_{HIPLIFT_COLUMN(1Da), layer})
HIPLIFT_SURFACE(surf2D, 2D, (int x, int y), (x, y),
                int2::Native_vec_{HIPLIFT_COLUMN(2D), HIPLIFT_WITHIN(height, 2D, y)})
HIPLIFT_SURFACE(surfCubemap, CM, (int x, int y, int face), (x, y, face),
                int2::Native_vec_{HIPLIFT_COLUMN(CM), HIPLIFT_WITHIN(height, CM, y)}, face)
HIPLIFT_SURFACE(surf3D, 3D, (int x, int y, int z), (x, y, z),
                int4::Native_vec_{HIPLIFT_COLUMN(3D), HIPLIFT_WITHIN(height, 3D, y),
                                  HIPLIFT_WITHIN(depth, 3D, z), 0})
HIPLIFT_SURFACE(surf2DLayered, 2Da, (int x, int y, int layer), (x, y, layer),
                int4::Native_vec_{HIPLIFT_COLUMN(2Da), HIPLIFT_WITHIN(height, 2Da, y), layer, 0})
}

#undef HIPLIFT_QUERY
#undef HIPLIFT_WITHIN
#undef HIPLIFT_COLUMN
#undef HIPLIFT_LIST
#undef HIPLIFT_SURFACE

#endif
#endif
