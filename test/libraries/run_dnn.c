// What MIOpen receives from the cuDNN calls that need a wrapper.
// RUN: %clang -fsyntax-only -w -isystem %cuda_root/include %s
// RUN: %hiplift %s > %t.c && %run_mocked | FileCheck --match-full-lines %s
#include <cudnn.h>
#include <stdio.h>

static const float zero = 0, one = 1, two = 2;

static void describe(void) {
  // CHECK: miopenSetTensorDescriptor 2 3 5 7 packed
  cudnnSetTensor4dDescriptor(NULL, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 2, 3, 5, 7);
  // CHECK-NEXT: miopenSetTensorDescriptor 2 3 5 7 by 105 1 21 3
  cudnnSetFilter4dDescriptor(NULL, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NHWC, 2, 3, 5, 7);
  // CHECK-NEXT: miopenSetActivationDescriptor 1 1
  cudnnSetActivationDescriptor(NULL, CUDNN_ACTIVATION_TANH, CUDNN_PROPAGATE_NAN, 0);
  // CHECK-NEXT: miopenSetActivationDescriptor 6 0
  cudnnSetActivationDescriptor(NULL, CUDNN_ACTIVATION_CLIPPED_RELU, CUDNN_PROPAGATE_NAN, 6);

  // CHECK-NEXT: miopenSetConvolutionGroupCount 8
  cudnnSetConvolutionGroupCount(NULL, 8);
  // CHECK-NEXT: miopenInitConvolutionNdDescriptor 1,2 3,4 5,6
  // CHECK-NEXT: miopenSetConvolutionGroupCount 8
  cudnnSetConvolution2dDescriptor(NULL, 1, 2, 3, 4, 5, 6, CUDNN_CROSS_CORRELATION,
                                  CUDNN_DATA_FLOAT);
}

static void add(void) {
  // CHECK-NEXT: miopenOpTensor 1*y + 2*bias + 0*y
  cudnnAddTensor(NULL, &two, NULL, "bias", &one, NULL, "y");
  // CHECK-NEXT: miopenSetTensor y 0
  // CHECK-NEXT: miopenOpTensor 0*y + 2*bias + 0*y
  cudnnAddTensor(NULL, &two, NULL, "bias", &zero, NULL, "y");
}

static void search(void *x, void *w, void *y) {
  int count;
  cudnnConvolutionFwdAlgoPerf_t forward[2];
  // CHECK-NEXT: miopenConvolutionForwardGetWorkSpaceSize w20 x10 y30
  // CHECK-NEXT: {{.*}}ForwardAlgorithm x10 block10 w20 block20 y30 block30 block500
  // CHECK-COUNT-4: hipFree {{.*}}
  cudnnGetConvolutionForwardAlgorithm_v7(NULL, x, w, NULL, y, 2, &count, forward);
  // CHECK-NEXT: 2 1 2 500
  printf("%d %d %g %zu\n", count, forward[1].algo == CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD,
         forward[1].time, forward[1].memory);

  cudnnConvolutionBwdDataAlgoPerf_t data;
  // CHECK-NEXT: miopenConvolutionBackwardDataGetWorkSpaceSize y30 w20 x10
  // CHECK-NEXT: {{.*}}BackwardDataAlgorithm y30 block30 w20 block20 x10 block10 block500
  cudnnFindConvolutionBackwardDataAlgorithm(NULL, w, y, NULL, x, 1, &count, &data);

  // A failed allocation frees the earlier ones.
  cudnnConvolutionBwdFilterAlgoPerf_t filter;
  // CHECK: miopenConvolutionBackwardWeightsGetWorkSpaceSize y30 x10 w9999999
  // CHECK-NEXT: hipFree block10
  // CHECK-NEXT: hipFree block30
  // CHECK-NEXT: 1
  printf("%d\n",
         cudnnFindConvolutionBackwardFilterAlgorithm(NULL, x, y, NULL, (void *)"w9999999", 1,
                                                     &count, &filter) == CUDNN_STATUS_ALLOC_FAILED);

#if CUDNN_MAJOR < 9
  cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_GEMM;
  // CHECK: miopenFindConvolutionForwardAlgorithm {{.*}} block30 block64
  cudnnGetConvolutionForwardAlgorithm(
      NULL, x, w, NULL, y, CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, 64, &algorithm);
  // CHECK: winograd=1
  printf("winograd=%d\n", algorithm == CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD);
#endif
}

static void differentiate(void *x, void *y) {
  // The caller's output is not written again.
  // CHECK-NEXT: miopenPoolingForward x block30 1 block77
  // CHECK-NEXT: miopenPoolingBackward dy dx block77
  // CHECK-COUNT-2: hipFree {{.*}}
  cudnnPoolingBackward(NULL, (void *)"max", &one, y, "y", y, "dy", x, "x", &zero, x, "dx");
  // CHECK-NEXT: miopenPoolingBackward dy dx null
  cudnnPoolingBackward(NULL, (void *)"average", &one, y, "y", y, "dy", x, "x", &zero, x, "dx");
  // CHECK-NEXT: miopenLRNForward x block30 1 block55
  // CHECK-NEXT: miopenLRNBackward dy dx block55
  cudnnLRNCrossChannelBackward(NULL, NULL, CUDNN_LRN_CROSS_CHANNEL_DIM1, &one, y, "y", y, "dy", x,
                               "x", &zero, x, "dx");
}

int main(void) {
  describe();
  add();
  search("x10", "w20", "y30");
  differentiate("x10", "y30");
}
