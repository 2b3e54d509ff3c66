// Device memory for one MIOpen call that needs more than its cuDNN caller passes.
#ifndef HIPLIFT_LIBRARIES_DNN_SCRATCH_H
#define HIPLIFT_LIBRARIES_DNN_SCRATCH_H
#if __has_include(<miopen/miopen.h>)

#include <hiplift/libraries/dnn.h>

// Start with all zeros. After a failure, further requests do nothing.
typedef struct {
  miopenStatus_t status;
  int count;
  void *blocks[4];
} hipliftDnnScratch;

static inline void *hipliftDnnAllocate(hipliftDnnScratch *scratch, size_t size) {
  void **block = &scratch->blocks[scratch->count];
  if (scratch->status != miopenStatusSuccess || size == 0)
    return NULL;
  if (hipMalloc(block, size) != hipSuccess) {
    scratch->status = miopenStatusAllocFailed;
    return NULL;
  }
  scratch->count++;
  return *block;
}

static inline void *hipliftDnnAllocateTensor(hipliftDnnScratch *scratch,
                                             miopenTensorDescriptor_t tensor) {
  size_t size = 0;
  if (scratch->status == miopenStatusSuccess)
    scratch->status = miopenGetTensorNumBytes(tensor, &size);
  return hipliftDnnAllocate(scratch, size);
}

// Returns the first failure. hipFree waits for the work that uses a block.
static inline miopenStatus_t hipliftDnnRelease(hipliftDnnScratch *scratch) {
  while (scratch->count > 0)
    if (hipFree(scratch->blocks[--scratch->count]) != hipSuccess &&
        scratch->status == miopenStatusSuccess)
      scratch->status = miopenStatusInternalError;
  return scratch->status;
}

#endif
#endif
