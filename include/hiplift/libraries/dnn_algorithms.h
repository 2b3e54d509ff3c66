// Chooses convolution algorithms as cuDNN programs ask for them.
//
// MIOpen runs only an algorithm that it has timed on real buffers, and most of cuDNN's queries pass
// none. These time the candidates on scratch memory.
#ifndef HIPLIFT_LIBRARIES_DNN_ALGORITHMS_H
#define HIPLIFT_LIBRARIES_DNN_ALGORITHMS_H
#if __has_include(<miopen/miopen.h>)

#include <hiplift/libraries/dnn_scratch.h>
#include <stdint.h>

// One more than the highest number of an algorithm.
#define HIPLIFT_DNN_ALGORITHM_COUNT 6

typedef enum {
  HIPLIFT_DNN_NO_WORKSPACE,
  HIPLIFT_DNN_PREFER_FASTEST,
  HIPLIFT_DNN_SPECIFY_WORKSPACE_LIMIT
} hipliftDnnPreference_t;

// MIOpen lists only algorithms that work, and says nothing of how they compute.
#ifdef __cplusplus
#define HIPLIFT_DNN_CONSTANT_FIELDS                                                                \
  static constexpr miopenStatus_t status = miopenStatusSuccess;                                    \
  static constexpr hipliftDnnDeterminism_t determinism = HIPLIFT_DNN_NON_DETERMINISTIC;            \
  static constexpr hipliftDnnMathType_t mathType = HIPLIFT_DNN_DEFAULT_MATH;
#else
#define HIPLIFT_DNN_CONSTANT_FIELDS
#endif

// The layout of miopenConvAlgoPerf_t, with cuDNN's names for the fields.
#define HIPLIFT_DNN_DEFINE_PERF(name, algorithm)                                                   \
  typedef struct name {                                                                            \
    algorithm algo;                                                                                \
    float time;                                                                                    \
    size_t memory;                                                                                 \
    HIPLIFT_DNN_CONSTANT_FIELDS                                                                    \
  } name##_t;
HIPLIFT_DNN_DEFINE_PERF(hipliftDnnFwdAlgoPerf, miopenConvFwdAlgorithm_t)
HIPLIFT_DNN_DEFINE_PERF(hipliftDnnBwdDataAlgoPerf, miopenConvBwdDataAlgorithm_t)
HIPLIFT_DNN_DEFINE_PERF(hipliftDnnBwdFilterAlgoPerf, miopenConvBwdWeightsAlgorithm_t)
#undef HIPLIFT_DNN_DEFINE_PERF
#undef HIPLIFT_DNN_CONSTANT_FIELDS

typedef enum {
  HIPLIFT_DNN_FORWARD,
  HIPLIFT_DNN_BACKWARD_DATA,
  HIPLIFT_DNN_BACKWARD_FILTER
} hipliftDnnPass;

// Lists the algorithms that need at most `limit` bytes, fastest first. The inputs are in cuDNN's
// order; MIOpen takes them the other way round, except in its forward search.
static inline miopenStatus_t
hipliftDnnFindAlgorithms(hipliftDnnPass pass, miopenHandle_t handle, miopenTensorDescriptor_t first,
                         miopenTensorDescriptor_t second, miopenConvolutionDescriptor_t conv,
                         miopenTensorDescriptor_t output, int requested, int *returned,
                         void *results, size_t limit) {
  __typeof__(&miopenConvolutionForwardGetWorkSpaceSize) measure =
      pass == HIPLIFT_DNN_FORWARD         ? miopenConvolutionForwardGetWorkSpaceSize
      : pass == HIPLIFT_DNN_BACKWARD_DATA ? miopenConvolutionBackwardDataGetWorkSpaceSize
                                          : miopenConvolutionBackwardWeightsGetWorkSpaceSize;
  __typeof__(&miopenFindConvolutionForwardAlgorithm) find =
      pass == HIPLIFT_DNN_FORWARD         ? miopenFindConvolutionForwardAlgorithm
      : pass == HIPLIFT_DNN_BACKWARD_DATA ? miopenFindConvolutionBackwardDataAlgorithm
                                          : miopenFindConvolutionBackwardWeightsAlgorithm;
  miopenTensorDescriptor_t a_desc = pass == HIPLIFT_DNN_FORWARD ? first : second;
  miopenTensorDescriptor_t b_desc = pass == HIPLIFT_DNN_FORWARD ? second : first;

  size_t size = 0;
  hipliftDnnScratch scratch = {measure(handle, second, first, conv, output, &size), 0, {NULL}};
  if (size > limit)
    size = limit;
  void *a = hipliftDnnAllocateTensor(&scratch, a_desc);
  void *b = hipliftDnnAllocateTensor(&scratch, b_desc);
  void *c = hipliftDnnAllocateTensor(&scratch, output);
  void *workspace = hipliftDnnAllocate(&scratch, size);
  if (scratch.status == miopenStatusSuccess)
    scratch.status = find(handle, a_desc, a, b_desc, b, conv, output, c, requested, returned,
                          (miopenConvAlgoPerf_t *)results, workspace, size, false);
  return hipliftDnnRelease(&scratch);
}

// Stores the fastest algorithm within the preference. `algorithm` points to the pass's own enum.
static inline miopenStatus_t
hipliftDnnChooseAlgorithm(hipliftDnnPass pass, miopenHandle_t handle,
                          miopenTensorDescriptor_t first, miopenTensorDescriptor_t second,
                          miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t output,
                          hipliftDnnPreference_t preference, size_t limit, void *algorithm) {
  if (preference != HIPLIFT_DNN_SPECIFY_WORKSPACE_LIMIT)
    limit = preference == HIPLIFT_DNN_NO_WORKSPACE ? 0 : SIZE_MAX;
  miopenConvAlgoPerf_t best;
  int count = 0;
  miopenStatus_t status =
      hipliftDnnFindAlgorithms(pass, handle, first, second, conv, output, 1, &count, &best, limit);
  if (status != miopenStatusSuccess)
    return status;
  if (count == 0)
    return miopenStatusUnsupportedOp;
  __builtin_memcpy(algorithm, &best.fwd_algo, sizeof best.fwd_algo);
  return status;
}

#endif
#endif
