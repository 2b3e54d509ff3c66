// The driver's queries and settings for one kernel.
#ifndef HIPLIFT_DRIVER_FUNCTION_H
#define HIPLIFT_DRIVER_FUNCTION_H

#include <hiplift/runtime/api.h>
#include <hiplift/version.h>

static inline hipError_t hipliftDrvFuncGetAttribute(int *value, hipFunction_attribute attribute,
                                                    hipFunction_t function) {
  hipError_t status = hipFuncGetAttribute(value, attribute, function);
  if (status == hipSuccess && (attribute == HIP_FUNC_ATTRIBUTE_PTX_VERSION ||
                               attribute == HIP_FUNC_ATTRIBUTE_BINARY_VERSION))
    *value = HIPLIFT_CAPABILITY / 10;
  return status;
}

// The other attributes are read-only.
static inline hipError_t hipliftDrvFuncSetAttribute(hipFunction_t function,
                                                    hipFunction_attribute attribute, int value) {
  if (attribute == HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)
    return hipFuncSetAttribute(function, hipFuncAttributeMaxDynamicSharedMemorySize, value);
  if (attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT)
    return hipFuncSetAttribute(function, hipFuncAttributePreferredSharedMemoryCarveout, value);
  return hipErrorInvalidValue;
}

typedef size_t (*hipliftDrvOccupancyB2DSize)(int block);

// HIP takes a fixed amount of shared memory only. For one that depends on the block size, this
// tries each whole number of CUDA warps, and keeps the largest block that runs the most threads.
static inline hipError_t
hipliftDrvOccupancyMaxPotentialBlockSizeWithFlags(int *grid, int *block, hipFunction_t function,
                                                  hipliftDrvOccupancyB2DSize shared_for_block,
                                                  size_t shared, int limit, unsigned flags) {
  int size = 0, device = 0, processors = 0, best = 0;
  hipError_t status;
  if (!shared_for_block || !grid || !block)
    return hipModuleOccupancyMaxPotentialBlockSizeWithFlags(grid, block, function, shared, limit,
                                                            flags);
  status = hipFuncGetAttribute(&size, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
  if (status == hipSuccess)
    status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&processors, hipDeviceAttributeMultiprocessorCount, device);
  if (limit > 0 && limit < size)
    size = limit;
  for (*grid = *block = 0; status == hipSuccess && size > 0; size = (size - 1) / 32 * 32) {
    int blocks = 0;
    status = hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        &blocks, function, size, shared_for_block(size), flags);
    if (blocks * size > best) {
      best = blocks * size;
      *grid = blocks * processors;
      *block = size;
    }
  }
  return status;
}

static inline hipError_t
hipliftDrvOccupancyMaxPotentialBlockSize(int *grid, int *block, hipFunction_t function,
                                         hipliftDrvOccupancyB2DSize shared_for_block, size_t shared,
                                         int limit) {
  if (!shared_for_block)
    return hipModuleOccupancyMaxPotentialBlockSize(grid, block, function, shared, limit);
  return hipliftDrvOccupancyMaxPotentialBlockSizeWithFlags(grid, block, function, shared_for_block,
                                                           shared, limit, hipOccupancyDefault);
}

#endif
