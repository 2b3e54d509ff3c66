// RUN: %cuda --cuda-host-only -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines %s
#include <cuda.h>
// CHECK: #include <miopen/miopen.h>
#include <cudnn.h>

#if !defined(CUDNN_H_) || CUDNN_MAJOR < 8 || CUDNN_VERSION < 8000
#error the guard and version macros are lost
#endif

// CHECK: void describe(miopenTensorDescriptor_t t, miopenTensorDescriptor_t f, miopenConvolutionDescriptor_t conv,
void describe(cudnnTensorDescriptor_t t, cudnnFilterDescriptor_t f, cudnnConvolutionDescriptor_t conv,
              cudnnPoolingDescriptor_t pool, cudnnActivationDescriptor_t act, cudnnLRNDescriptor_t lrn) {
  // CHECK: miopenDataType_t type = miopenHalf;
  cudnnDataType_t type = CUDNN_DATA_HALF;
  // CHECK: miopenTensorLayout_t layout = miopenTensorNHWC;
  cudnnTensorFormat_t layout = CUDNN_TENSOR_NHWC;
  // CHECK: miopenNanPropagation_t nan = MIOPEN_NOT_PROPAGATE_NAN;
  cudnnNanPropagation_t nan = CUDNN_NOT_PROPAGATE_NAN;
  // CHECK: miopenCreateTensorDescriptor(&f);
  cudnnCreateFilterDescriptor(&f);
  // CHECK: hipliftDnnSetTensor4d(t, layout, type, 1, 2, 3, 4);
  cudnnSetTensor4dDescriptor(t, layout, type, 1, 2, 3, 4);
  // CHECK: hipliftDnnSetTensor4d(f, layout, type, 1, 2, 3, 4);
  cudnnSetFilter4dDescriptor(f, type, layout, 1, 2, 3, 4);
  // CHECK: hipliftDnnSetConvolution2d(conv, 1, 2, 3, 4, 5, 6, miopenConvolution);
  cudnnSetConvolution2dDescriptor(conv, 1, 2, 3, 4, 5, 6, CUDNN_CROSS_CORRELATION, type);
  // CHECK: miopenSet2dPoolingDescriptor(pool, miopenPoolingMax, 1, 2, 3, 4, 5, 6);
  cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX, nan, 1, 2, 3, 4, 5, 6);
  // CHECK: hipliftDnnSetActivation(act, miopenActivationTANH, 0);
  cudnnSetActivationDescriptor(act, CUDNN_ACTIVATION_TANH, nan, 0);
  // CHECK: miopenSetLRNDescriptor(lrn, miopenLRNCrossChannel, 5, 1, 2, 3);
  cudnnSetLRNDescriptor(lrn, 5, 1, 2, 3);
}

void convolve(cudnnHandle_t h, cudnnConvolutionDescriptor_t conv, cudnnTensorDescriptor_t xd, void *x,
              cudnnFilterDescriptor_t wd, void *w, cudnnTensorDescriptor_t yd, void *y, const float *alpha,
              const float *beta, void *space, size_t size, int count) {
  cudnnConvolutionFwdAlgoPerf_t best[CUDNN_CONVOLUTION_FWD_ALGO_COUNT];
  // CHECK: miopenFindConvolutionForwardAlgorithm(h, xd, x, wd, w, conv, yd, y, 1, &count, (miopenConvAlgoPerf_t *)(best), space, size, true);
  cudnnFindConvolutionForwardAlgorithmEx(h, xd, x, wd, w, conv, yd, y, 1, &count, best, space, size);
  // CHECK: bool usable = best->status == miopenStatusSuccess && best->memory <= size;
  bool usable = best->status == CUDNN_STATUS_SUCCESS && best->memory <= size;
  // CHECK: miopenConvolutionForwardGetWorkSpaceSize(h, wd, xd, conv, yd, &size);
  cudnnGetConvolutionForwardWorkspaceSize(h, xd, wd, conv, yd, best->algo, &size);
  // CHECK: miopenConvolutionForward(h, alpha, xd, x, wd, w, conv, best->algo, beta, yd, y, space, size);
  cudnnConvolutionForward(h, alpha, xd, x, wd, w, conv, best->algo, space, size, beta, yd, y);
  cudnnConvolutionBwdDataAlgo_t data = CUDNN_CONVOLUTION_BWD_DATA_ALGO_1;
  // CHECK: miopenConvolutionBackwardDataGetWorkSpaceSize(h, yd, wd, conv, xd, &size);
  cudnnGetConvolutionBackwardDataWorkspaceSize(h, wd, yd, conv, xd, data, &size);
  // CHECK: miopenConvolutionBackwardData(h, alpha, yd, y, wd, w, conv, data, beta, xd, x, space, size);
  cudnnConvolutionBackwardData(h, alpha, wd, w, yd, y, conv, data, space, size, beta, xd, x);
  cudnnConvolutionBwdFilterAlgo_t filter = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;
  // CHECK: miopenConvolutionBackwardWeights(h, alpha, yd, y, xd, x, conv, filter, beta, wd, w, space, size);
  cudnnConvolutionBackwardFilter(h, alpha, xd, x, yd, y, conv, filter, space, size, beta, wd, w);
  // CHECK: miopenSoftmaxForward_V2(h, alpha, xd, x, beta, yd, y, MIOPEN_SOFTMAX_LOG, MIOPEN_SOFTMAX_MODE_CHANNEL);
  cudnnSoftmaxForward(h, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL, alpha, xd, x, beta, yd, y);
#if CUDA_VERSION >= 9000
  // CHECK: hipliftDnnSetConvolutionMathType(conv, HIPLIFT_DNN_TENSOR_OP_MATH);
  cudnnSetConvolutionMathType(conv, CUDNN_TENSOR_OP_MATH);
#endif
}

// cuDNN 9 no longer declares these, so only the translation's compile sees them.
#if CUDNN_MAJOR < 9
void recur(cudnnHandle_t h, cudnnRNNDescriptor_t rnn, cudnnDropoutDescriptor_t drop, cudnnTensorDescriptor_t *t,
           void *x, void *y, void *dw, const void *space, void *kept) {
  // CHECK: miopenSetRNNDescriptor_V2(rnn, 8, 2, drop, miopenRNNlinear, miopenRNNunidirection, miopenLSTM, miopenRNNwithBias, miopenRNNdefault, miopenFloat);
  cudnnSetRNNDescriptor_v6(h, rnn, 8, 2, drop, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL, CUDNN_LSTM, CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT);
  // CHECK: miopenRNNBackwardWeights(h, rnn, 5, t, x, t[1], x, t, y, t[2], dw, (void *)(space), 64, kept, 32);
  cudnnRNNBackwardWeights(h, rnn, 5, t, x, t[1], x, t, y, space, 64, t[2], dw, kept, 32);
}
#endif
