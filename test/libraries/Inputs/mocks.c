// Stands in for ROCm's libraries: each function prints the arguments that a test asks about.
#include <hiplift/libraries/c_prelude.h>

#include <hipblas/hipblas.h>
#include <miopen/miopen.h>
#include <rocsolver/rocsolver.h>
#include <rocsparse/rocsparse.h>
#include <stdio.h>
#include <stdlib.h>

// Tests pass the addresses of strings as buffers and descriptors, so that each has a name.
#define NAME(pointer) ((pointer) ? (const char *)(pointer) : "null")
#define PRINT(...) (printf("%s", __func__), printf(" " __VA_ARGS__), putchar('\n'), 0)

hipError_t hipGetDevice(int *device) { return *device = 0; }

// A block holds its size as its name. Large ones fail.
hipError_t hipMalloc(void **block, size_t size) {
  if (size > 1000000 || !(*block = malloc(32)))
    return hipErrorOutOfMemory;
  snprintf(*block, 32, "block%zu", size);
  return hipSuccess;
}

hipError_t hipFree(void *block) {
  (void)PRINT("%s", NAME(block));
  free(block);
  return hipSuccess;
}

hipError_t hipMemsetAsync(void *to, int value, size_t size, hipStream_t stream) {
  return PRINT("%s %d %zu %s", NAME(to), value, size, NAME(stream));
}

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle) { return PRINT("%s", NAME(*handle = "h")); }
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) { return PRINT("%s", NAME(handle)); }

hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) {
  return mode == HIPBLAS_DEFAULT_MATH ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

hipblasStatus_t hipblasSdot(hipblasHandle_t handle, int n, const float *x, int incx, const float *y,
                            int incy, float *result) {
  *result = *x * *y;
  return n < 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasStrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill,
                             hipblasOperation_t operation, hipblasDiagType_t diagonal, int m, int n,
                             const float *alpha, const float *a, int lda, const float *b, int ldb,
                             float *c, int ldc) {
  return PRINT("%s right=%d lower=%d conjugate=%d unit=%d %g %s %s %d %s %d", NAME(handle),
               side == HIPBLAS_SIDE_RIGHT, fill == HIPBLAS_FILL_MODE_LOWER,
               operation == HIPBLAS_OP_C, diagonal == HIPBLAS_DIAG_UNIT, *alpha, NAME(a), NAME(b),
               ldb, NAME(c), ldc);
}

hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t opa,
                              hipblasOperation_t opb, int m, int n, int k, const void *alpha,
                              const void *a, hipDataType ta, int lda, const void *b, hipDataType tb,
                              int ldb, const void *beta, void *c, hipDataType tc, int ldc,
                              hipblasComputeType_t type, hipblasGemmAlgo_t algorithm) {
  return PRINT("plain32=%d", type == HIPBLAS_COMPUTE_32F);
}

rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t *stream) {
  *stream = (hipStream_t) "stream";
  return rocblas_status_success;
}

rocblas_status rocblas_gemm_ex(rocblas_handle handle, rocblas_operation opa, rocblas_operation opb,
                               int m, int n, int k, const void *alpha, const void *a,
                               rocblas_datatype ta, int lda, const void *b, rocblas_datatype tb,
                               int ldb, const void *beta, const void *c, rocblas_datatype tc,
                               int ldc, void *d, rocblas_datatype td, int ldd,
                               rocblas_datatype type, rocblas_gemm_algo algorithm, int32_t solution,
                               uint32_t flags) {
  return PRINT("%s %s complex=%d,%d", NAME(c), NAME(d), td == rocblas_datatype_f32_c,
               type == rocblas_datatype_f32_c);
}

rocblas_status rocsolver_sgetrf(rocblas_handle handle, int m, int n, float *a, int lda, int *pivots,
                                int *info) {
  return PRINT("%s %s", NAME(pivots), NAME(info));
}

rocblas_status rocsolver_sgetrf_npvt(rocblas_handle handle, int m, int n, float *a, int lda,
                                     int *info) {
  return PRINT("%s", NAME(info));
}

rocblas_status rocsolver_sgeqrf(rocblas_handle handle, int m, int n, float *a, int lda,
                                float *tau) {
  return PRINT("%s", NAME(tau));
}

rocsparse_status rocsparse_sgemvi_buffer_size(rocsparse_handle handle,
                                              rocsparse_operation operation, int m, int n, int nnz,
                                              size_t *size) {
  *size = (size_t)m * (size_t)n;
  return rocsparse_status_success;
}

rocsparse_status rocsparse_dnvec_get(rocsparse_dnvec_descr vector, int64_t *size, void **values,
                                     rocsparse_datatype *type) {
  *type = rocsparse_datatype_f64_c;
  return rocsparse_status_success;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a type
#define MOCK_CSR2CSC(name, type)                                                                   \
  rocsparse_status name(rocsparse_handle handle, int m, int n, int nnz, const type *csr,           \
                        const int *row_offsets, const int *columns, type *csc, int *rows,          \
                        int *column_offsets, rocsparse_action action, rocsparse_index_base base,   \
                        void *buffer) {                                                            \
    return PRINT("%s %s %s", NAME(rows), NAME(column_offsets), NAME(buffer));                      \
  }
// NOLINTEND(bugprone-macro-parentheses)
MOCK_CSR2CSC(rocsparse_scsr2csc, float)
MOCK_CSR2CSC(rocsparse_dcsr2csc, double)
MOCK_CSR2CSC(rocsparse_ccsr2csc, rocsparse_float_complex)
MOCK_CSR2CSC(rocsparse_zcsr2csc, rocsparse_double_complex)

miopenStatus_t miopenSetTensorDescriptor(miopenTensorDescriptor_t tensor, miopenDataType_t type,
                                         int rank, const int *sizes, const int *strides) {
  if (!strides)
    return PRINT("%d %d %d %d packed", sizes[0], sizes[1], sizes[2], sizes[3]);
  return PRINT("%d %d %d %d by %d %d %d %d", sizes[0], sizes[1], sizes[2], sizes[3], strides[0],
               strides[1], strides[2], strides[3]);
}

// A tensor's name ends in its size.
miopenStatus_t miopenGetTensorNumBytes(miopenTensorDescriptor_t tensor, size_t *size) {
  *size = strtoul(NAME(tensor) + 1, NULL, 10);
  return miopenStatusSuccess;
}

miopenStatus_t miopenSetActivationDescriptor(miopenActivationDescriptor_t activation,
                                             miopenActivationMode_t mode, double alpha, double beta,
                                             double gamma) {
  return PRINT("%g %g", alpha, beta);
}

miopenStatus_t miopenSetTensor(miopenHandle_t handle, miopenTensorDescriptor_t tensor, void *data,
                               const void *value) {
  return PRINT("%s %g", NAME(data), *(const float *)value);
}

miopenStatus_t miopenOpTensor(miopenHandle_t handle, miopenTensorOp_t operation, const void *alpha1,
                              miopenTensorDescriptor_t a_desc, const void *a, const void *alpha2,
                              miopenTensorDescriptor_t b_desc, const void *b, const void *beta,
                              miopenTensorDescriptor_t c_desc, void *c) {
  return PRINT("%g*%s + %g*%s + %g*%s", *(const float *)alpha1, NAME(a), *(const float *)alpha2,
               NAME(b), *(const float *)beta, NAME(c));
}

#define MOCK_SEARCH(pass)                                                                          \
  miopenStatus_t miopenConvolution##pass##GetWorkSpaceSize(                                        \
      miopenHandle_t handle, miopenTensorDescriptor_t a, miopenTensorDescriptor_t b,               \
      miopenConvolutionDescriptor_t conv, miopenTensorDescriptor_t c, size_t *size) {              \
    *size = 500;                                                                                   \
    return PRINT("%s %s %s", NAME(a), NAME(b), NAME(c));                                           \
  }                                                                                                \
  miopenStatus_t miopenFindConvolution##pass##Algorithm(                                           \
      miopenHandle_t handle, miopenTensorDescriptor_t a_desc, const void *a,                       \
      miopenTensorDescriptor_t b_desc, const void *b, miopenConvolutionDescriptor_t conv,          \
      miopenTensorDescriptor_t c_desc, void *c, int requested, int *returned,                      \
      miopenConvAlgoPerf_t *results, void *workspace, size_t size, bool exhaustive) {              \
    for (*returned = 0; *returned < requested; ++*returned)                                        \
      results[*returned] = (miopenConvAlgoPerf_t){{miopenConvolutionFwdAlgoWinograd}, 2, size};    \
    return PRINT("%s %s %s %s %s %s %s", NAME(a_desc), NAME(a), NAME(b_desc), NAME(b),             \
                 NAME(c_desc), NAME(c), NAME(workspace));                                          \
  }
MOCK_SEARCH(Forward)
MOCK_SEARCH(BackwardData)
MOCK_SEARCH(BackwardWeights)

miopenStatus_t miopenGetNdPoolingDescriptor(miopenPoolingDescriptor_t pooling, int room,
                                            miopenPoolingMode_t *mode, int *rank, int *window,
                                            int *pads, int *strides) {
  *mode = *NAME(pooling) == 'm' ? miopenPoolingMax : miopenPoolingAverage;
  return miopenStatusSuccess;
}

miopenStatus_t miopenSetPoolingIndexType(miopenPoolingDescriptor_t pooling,
                                         miopenIndexType_t type) {
  return miopenStatusSuccess;
}

miopenStatus_t miopenPoolingGetWorkSpaceSizeV2(miopenPoolingDescriptor_t pooling,
                                               miopenTensorDescriptor_t y, size_t *size) {
  *size = 77;
  return miopenStatusSuccess;
}

miopenStatus_t miopenPoolingForward(miopenHandle_t handle, miopenPoolingDescriptor_t pooling,
                                    const void *alpha, miopenTensorDescriptor_t x_desc,
                                    const void *x, const void *beta,
                                    miopenTensorDescriptor_t y_desc, void *y, bool keep,
                                    void *workspace, size_t size) {
  return PRINT("%s %s %d %s", NAME(x), NAME(y), keep, NAME(workspace));
}

miopenStatus_t miopenPoolingBackward(miopenHandle_t handle, miopenPoolingDescriptor_t pooling,
                                     const void *alpha, miopenTensorDescriptor_t y_desc,
                                     const void *y, miopenTensorDescriptor_t dy_desc,
                                     const void *dy, miopenTensorDescriptor_t x_desc, const void *x,
                                     const void *beta, miopenTensorDescriptor_t dx_desc, void *dx,
                                     void *workspace) {
  return PRINT("%s %s %s", NAME(dy), NAME(dx), NAME(workspace));
}

static int groups = 1;

miopenStatus_t miopenGetConvolutionGroupCount(miopenConvolutionDescriptor_t conv, int *count) {
  *count = groups;
  return miopenStatusSuccess;
}

miopenStatus_t miopenSetConvolutionGroupCount(miopenConvolutionDescriptor_t conv, int count) {
  return PRINT("%d", groups = count);
}

miopenStatus_t miopenInitConvolutionNdDescriptor(miopenConvolutionDescriptor_t conv, int rank,
                                                 const int *pads, const int *strides,
                                                 const int *dilations,
                                                 miopenConvolutionMode_t mode) {
  groups = 1;
  return PRINT("%d,%d %d,%d %d,%d", pads[0], pads[1], strides[0], strides[1], dilations[0],
               dilations[1]);
}

miopenStatus_t miopenLRNGetWorkSpaceSize(miopenTensorDescriptor_t y, size_t *size) {
  *size = 55;
  return miopenStatusSuccess;
}

miopenStatus_t miopenLRNForward(miopenHandle_t handle, miopenLRNDescriptor_t lrn, const void *alpha,
                                miopenTensorDescriptor_t x_desc, const void *x, const void *beta,
                                miopenTensorDescriptor_t y_desc, void *y, bool keep,
                                void *workspace) {
  return PRINT("%s %s %d %s", NAME(x), NAME(y), keep, NAME(workspace));
}

miopenStatus_t miopenLRNBackward(miopenHandle_t handle, miopenLRNDescriptor_t lrn,
                                 const void *alpha, miopenTensorDescriptor_t y_desc, const void *y,
                                 miopenTensorDescriptor_t dy_desc, const void *dy,
                                 miopenTensorDescriptor_t x_desc, const void *x, const void *beta,
                                 miopenTensorDescriptor_t dx_desc, void *dx,
                                 const void *workspace) {
  return PRINT("%s %s %s", NAME(dy), NAME(dx), NAME(workspace));
}
