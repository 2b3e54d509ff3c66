// The cuDNN descriptors, constants and hints that MIOpen spells in another way.
#ifndef HIPLIFT_LIBRARIES_DNN_H
#define HIPLIFT_LIBRARIES_DNN_H
#if __has_include(<miopen/miopen.h>)

#include <hiplift/libraries/c_prelude.h>
#include <miopen/miopen.h>

#define HIPLIFT_DNN_DIM_MAX 8
#define HIPLIFT_DNN_BN_MIN_EPSILON 0.0

typedef enum {
  HIPLIFT_DNN_DEFAULT_MATH,
  HIPLIFT_DNN_TENSOR_OP_MATH,
  HIPLIFT_DNN_TENSOR_OP_MATH_ALLOW_CONVERSION,
  HIPLIFT_DNN_FMA_MATH
} hipliftDnnMathType_t;

typedef enum { HIPLIFT_DNN_NON_DETERMINISTIC, HIPLIFT_DNN_DETERMINISTIC } hipliftDnnDeterminism_t;

// The math type only allows or forbids tensor cores. MIOpen chooses its instructions itself.
static inline miopenStatus_t hipliftDnnSetConvolutionMathType(miopenConvolutionDescriptor_t conv,
                                                              hipliftDnnMathType_t type) {
  (void)type;
  return conv ? miopenStatusSuccess : miopenStatusBadParm;
}

// Describes a packed tensor or filter by its strides. In either layout `sizes` begins with the
// batch and the channels.
static inline miopenStatus_t hipliftDnnSetPackedTensor(miopenTensorDescriptor_t tensor,
                                                       miopenTensorLayout_t layout,
                                                       miopenDataType_t type, int rank,
                                                       const int *sizes) {
  if (rank < 3 || rank > HIPLIFT_DNN_DIM_MAX)
    return miopenStatusBadParm;
  if (layout == miopenTensorNCHW)
    return miopenSetTensorDescriptor(tensor, type, rank, sizes, NULL);
  if (layout != miopenTensorNHWC)
    return miopenStatusUnsupportedOp;

  int strides[HIPLIFT_DNN_DIM_MAX];
  int stride = sizes[1];
  for (int i = rank - 1; i > 1; i--) {
    strides[i] = stride;
    if (__builtin_mul_overflow(stride, sizes[i], &stride))
      return miopenStatusUnsupportedOp;
  }
  strides[0] = stride;
  strides[1] = 1;
  return miopenSetTensorDescriptor(tensor, type, rank, sizes, strides);
}

static inline miopenStatus_t hipliftDnnSetTensor4d(miopenTensorDescriptor_t tensor,
                                                   miopenTensorLayout_t layout,
                                                   miopenDataType_t type, int n, int c, int h,
                                                   int w) {
  const int sizes[] = {n, c, h, w};
  return hipliftDnnSetPackedTensor(tensor, layout, type, 4, sizes);
}

// Writes at most `room` sizes and strides, where MIOpen would write them all.
static inline miopenStatus_t hipliftDnnGetTensorNd(miopenTensorDescriptor_t tensor, int room,
                                                   miopenDataType_t *type, int *rank, int *sizes,
                                                   int *strides) {
  miopenStatus_t status = miopenGetTensorDescriptorSize(tensor, rank);
  if (status != miopenStatusSuccess)
    return status;
  if (*rank > HIPLIFT_DNN_DIM_MAX)
    return miopenStatusUnsupportedOp;
  int all_sizes[HIPLIFT_DNN_DIM_MAX];
  int all_strides[HIPLIFT_DNN_DIM_MAX];
  status = miopenGetTensorDescriptor(tensor, type, all_sizes, all_strides);
  for (int i = 0; status == miopenStatusSuccess && i < *rank && i < room; i++) {
    sizes[i] = all_sizes[i];
    strides[i] = all_strides[i];
  }
  return status;
}

// Keeps a group count that was set earlier, which MIOpen's initialisation would reset.
static inline miopenStatus_t hipliftDnnSetConvolutionNd(miopenConvolutionDescriptor_t conv,
                                                        int rank, const int *pads,
                                                        const int *strides, const int *dilations,
                                                        miopenConvolutionMode_t mode) {
  int groups = 1;
  miopenStatus_t status = miopenGetConvolutionGroupCount(conv, &groups);
  if (status == miopenStatusSuccess)
    status = miopenInitConvolutionNdDescriptor(conv, rank, pads, strides, dilations, mode);
  return status == miopenStatusSuccess ? miopenSetConvolutionGroupCount(conv, groups) : status;
}

static inline miopenStatus_t hipliftDnnSetConvolution2d(miopenConvolutionDescriptor_t conv,
                                                        int pad_h, int pad_w, int stride_h,
                                                        int stride_w, int dilation_h,
                                                        int dilation_w,
                                                        miopenConvolutionMode_t mode) {
  const int pads[] = {pad_h, pad_w};
  const int strides[] = {stride_h, stride_w};
  const int dilations[] = {dilation_h, dilation_w};
  return hipliftDnnSetConvolutionNd(conv, 2, pads, strides, dilations, mode);
}

// MIOpen's tanh is `beta * tanh(alpha * x)`. Otherwise alpha is cuDNN's coefficient.
static inline miopenStatus_t hipliftDnnSetActivation(miopenActivationDescriptor_t activation,
                                                     miopenActivationMode_t mode,
                                                     double coefficient) {
  if (mode == miopenActivationTANH)
    return miopenSetActivationDescriptor(activation, mode, 1, 1, 0);
  return miopenSetActivationDescriptor(activation, mode, coefficient, 0, 0);
}

#endif
#endif
