// The cuDNN operations that take more than one MIOpen call.
#ifndef HIPLIFT_LIBRARIES_DNN_LAYERS_H
#define HIPLIFT_LIBRARIES_DNN_LAYERS_H
#if __has_include(<miopen/miopen.h>)

#include <hiplift/libraries/dnn_scratch.h>

// Computes `c = alpha * a + beta * c`. MIOpen broadcasts only its second operand.
static inline miopenStatus_t hipliftDnnAddTensor(miopenHandle_t handle, const void *alpha,
                                                 miopenTensorDescriptor_t a_desc, const void *a,
                                                 const void *beta, miopenTensorDescriptor_t c_desc,
                                                 void *c) {
  const float zero = 0;
  // With a beta of 0 the caller need not have written `c`, and 0 times a NaN there is not 0.
  if (*(const float *)beta == 0) {
    miopenStatus_t status = miopenSetTensor(handle, c_desc, c, &zero);
    if (status != miopenStatusSuccess)
      return status;
  }
  return miopenOpTensor(handle, miopenTensorOpAdd, beta, c_desc, c, alpha, a_desc, a, &zero, c_desc,
                        c);
}

// MIOpen wants the places of the maxima from the forward pass, so that pass runs again.
static inline miopenStatus_t
hipliftDnnPoolingBackward(miopenHandle_t handle, miopenPoolingDescriptor_t pooling,
                          const void *alpha, miopenTensorDescriptor_t y_desc, const void *y,
                          miopenTensorDescriptor_t dy_desc, const void *dy,
                          miopenTensorDescriptor_t x_desc, const void *x, const void *beta,
                          miopenTensorDescriptor_t dx_desc, void *dx) {
  const float one = 1;
  const float zero = 0;
  miopenPoolingMode_t mode = miopenPoolingMax;
  int rank, window[2], pads[2], strides[2];
  hipliftDnnScratch scratch = {miopenStatusSuccess, 0, {NULL}};
  scratch.status = miopenGetNdPoolingDescriptor(pooling, 2, &mode, &rank, window, pads, strides);

  void *places = NULL;
  if (scratch.status == miopenStatusSuccess && mode == miopenPoolingMax) {
    size_t size = 0;
    scratch.status = miopenSetPoolingIndexType(pooling, miopenIndexUint32);
    if (scratch.status == miopenStatusSuccess)
      scratch.status = miopenPoolingGetWorkSpaceSizeV2(pooling, y_desc, &size);
    places = hipliftDnnAllocate(&scratch, size);
    void *output = hipliftDnnAllocateTensor(&scratch, y_desc);
    if (scratch.status == miopenStatusSuccess)
      scratch.status = miopenPoolingForward(handle, pooling, &one, x_desc, x, &zero, y_desc, output,
                                            true, places, size);
  }
  if (scratch.status == miopenStatusSuccess)
    scratch.status = miopenPoolingBackward(handle, pooling, alpha, y_desc, y, dy_desc, dy, x_desc,
                                           x, beta, dx_desc, dx, places);
  return hipliftDnnRelease(&scratch);
}

// MIOpen wants the scales from the forward pass, so that pass runs again.
static inline miopenStatus_t hipliftDnnLRNBackward(miopenHandle_t handle, miopenLRNDescriptor_t lrn,
                                                   const void *alpha,
                                                   miopenTensorDescriptor_t y_desc, const void *y,
                                                   miopenTensorDescriptor_t dy_desc, const void *dy,
                                                   miopenTensorDescriptor_t x_desc, const void *x,
                                                   const void *beta,
                                                   miopenTensorDescriptor_t dx_desc, void *dx) {
  const float one = 1;
  const float zero = 0;
  size_t size = 0;
  hipliftDnnScratch scratch = {miopenLRNGetWorkSpaceSize(y_desc, &size), 0, {NULL}};
  void *scales = hipliftDnnAllocate(&scratch, size);
  void *output = hipliftDnnAllocateTensor(&scratch, y_desc);
  if (scratch.status == miopenStatusSuccess)
    scratch.status =
        miopenLRNForward(handle, lrn, &one, x_desc, x, &zero, y_desc, output, true, scales);
  if (scratch.status == miopenStatusSuccess)
    scratch.status = miopenLRNBackward(handle, lrn, alpha, y_desc, y, dy_desc, dy, x_desc, x, beta,
                                       dx_desc, dx, scales);
  return hipliftDnnRelease(&scratch);
}

#endif
#endif
