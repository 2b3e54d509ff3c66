// The calls that take a kernel. CUDA's accept any function, and HIP's only `const void *`.
#ifndef HIPLIFT_RUNTIME_KERNEL_H
#define HIPLIFT_RUNTIME_KERNEL_H

#include <hiplift/runtime/api.h>
#include <hiplift/version.h>

static inline hipError_t hipliftFuncGetAttributes(hipFuncAttributes *attributes,
                                                  const void *kernel) {
  hipError_t status = hipFuncGetAttributes(attributes, kernel);
  if (status == hipSuccess)
    attributes->ptxVersion = attributes->binaryVersion = HIPLIFT_CAPABILITY / 10;
  return status;
}

// A plain call of the rest is rewritten in place. These serve a macro that stands for the name, and
// a pointer to the function; the default for Type lets that point to the `const void *` form.
#ifdef __cplusplus
extern "C++" {
template <class Type>
static inline hipError_t hipliftFuncGetAttributes(hipFuncAttributes *attributes, Type *kernel) {
  return hipliftFuncGetAttributes(attributes, (const void *)kernel);
}

template <class Type = const void>
static inline hipError_t hipliftFuncSetAttribute(Type *kernel, hipFuncAttribute attribute,
                                                 int value) {
  return hipFuncSetAttribute((const void *)kernel, attribute, value);
}

template <class Type = const void>
static inline hipError_t hipliftFuncSetCacheConfig(Type *kernel, hipFuncCache_t config) {
  return hipFuncSetCacheConfig((const void *)kernel, config);
}

template <class Type = const void>
static inline hipError_t hipliftFuncSetSharedMemConfig(Type *kernel, hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig((const void *)kernel, config);
}

template <class Type = const void>
static inline hipError_t hipliftLaunchKernel(Type *kernel, dim3 grid, dim3 block, void **arguments,
                                             size_t shared = 0, hipStream_t stream = nullptr) {
  return hipLaunchKernel((const void *)kernel, grid, block, arguments, shared, stream);
}

template <class Type = const void>
static inline hipError_t hipliftLaunchCooperativeKernel(Type *kernel, dim3 grid, dim3 block,
                                                        void **arguments, size_t shared = 0,
                                                        hipStream_t stream = nullptr) {
  return hipLaunchCooperativeKernel((const void *)kernel, grid, block, arguments, (unsigned)shared,
                                    stream);
}

// HIP has templates of these two only for a GPU compiler, and one of them calls itself for ever if
// the limit is unsigned.
template <class Type>
static inline hipError_t hipliftOccupancyMaxPotentialBlockSize(int *grid, int *block, Type kernel,
                                                               size_t shared = 0, int limit = 0) {
  return hipOccupancyMaxPotentialBlockSize(grid, block, (const void *)kernel, shared, limit);
}

// The only flag concerns a cache mode that AMD GPUs lack.
template <class Type>
static inline hipError_t
hipliftOccupancyMaxPotentialBlockSizeWithFlags(int *grid, int *block, Type kernel,
                                               size_t shared = 0, int limit = 0, unsigned = 0) {
  return hipliftOccupancyMaxPotentialBlockSize(grid, block, kernel, shared, limit);
}
}
#else
#define hipliftFuncSetAttribute hipFuncSetAttribute
#define hipliftFuncSetCacheConfig hipFuncSetCacheConfig
#define hipliftFuncSetSharedMemConfig hipFuncSetSharedMemConfig
#define hipliftLaunchKernel hipLaunchKernel
#define hipliftLaunchCooperativeKernel hipLaunchCooperativeKernel
#endif

#endif
