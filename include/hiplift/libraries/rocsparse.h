// Bridges the data types, descriptors and untyped functions of cuSPARSE to rocSPARSE.
#ifndef HIPLIFT_LIBRARIES_ROCSPARSE_H
#define HIPLIFT_LIBRARIES_ROCSPARSE_H
#if __has_include(<rocsparse/rocsparse.h>)

#include <hip/library_types.h>
#include <hiplift/libraries/arguments.h>
#include <rocsparse/rocsparse.h>
#include <stdlib.h>

static const struct {
  hipDataType hip;
  rocsparse_datatype roc;
} hiplift_sparse_types[] = {
    {HIP_R_32F, rocsparse_datatype_f32_r}, {HIP_R_64F, rocsparse_datatype_f64_r},
    {HIP_C_32F, rocsparse_datatype_f32_c}, {HIP_C_64F, rocsparse_datatype_f64_c},
    {HIP_R_16F, rocsparse_datatype_f16_r}, {HIP_R_16BF, rocsparse_datatype_bf16_r},
    {HIP_R_8I, rocsparse_datatype_i8_r},   {HIP_R_8U, rocsparse_datatype_u8_r},
    {HIP_R_32I, rocsparse_datatype_i32_r}, {HIP_R_32U, rocsparse_datatype_u32_r},
};
#define HIPLIFT_SPARSE_TYPE_COUNT (sizeof hiplift_sparse_types / sizeof *hiplift_sparse_types)

// A type that rocSPARSE lacks gives 0, which it refuses.
static inline rocsparse_datatype hipliftSparseType(hipDataType type) {
  for (size_t i = 0; i < HIPLIFT_SPARSE_TYPE_COUNT; i++)
    if (hiplift_sparse_types[i].hip == type)
      return hiplift_sparse_types[i].roc;
  return (rocsparse_datatype)0;
}

static inline void hipliftSparseStoreType(rocsparse_datatype type, hipDataType *output) {
  for (size_t i = 0; i < HIPLIFT_SPARSE_TYPE_COUNT; i++)
    if (hiplift_sparse_types[i].roc == type)
      *output = hiplift_sparse_types[i].hip;
}

// Makes a call that writes `hiplift_type`, for a caller that expects a hipDataType.
#define HIPLIFT_SPARSE_GET_TYPE(output, ...)                                                       \
  __extension__({                                                                                  \
    rocsparse_datatype hiplift_type = (rocsparse_datatype)0;                                       \
    rocsparse_status hiplift_status = __VA_ARGS__;                                                 \
    hipliftSparseStoreType(hiplift_type, output);                                                  \
    hiplift_status;                                                                                \
  })

// A HIP complex number, passed by value, as rocSPARSE's. `real` is float or double.
#define HIPLIFT_SPARSE_COMPLEX(real, ...)                                                          \
  __extension__({                                                                                  \
    __typeof__(__VA_ARGS__) hiplift_value = __VA_ARGS__;                                           \
    rocsparse_##real##_complex hiplift_complex = {hiplift_value.x, hiplift_value.y};               \
    hiplift_complex;                                                                               \
  })

// A triangular solve's descriptor. cuSPARSE keeps the buffer of the analysis in it, while
// rocSPARSE takes that buffer again.
typedef struct hipliftSparseSolve {
  void *buffer;
} *hipliftSparseSolve_t;

static inline rocsparse_status hipliftSparseCreateSolve(hipliftSparseSolve_t *solve) {
  *solve = (hipliftSparseSolve_t)calloc(1, sizeof **solve);
  return *solve ? rocsparse_status_success : rocsparse_status_memory_error;
}

static inline rocsparse_status hipliftSparseDestroySolve(hipliftSparseSolve_t solve) {
  free(solve);
  return rocsparse_status_success;
}

static inline void *hipliftSparseKeepBuffer(hipliftSparseSolve_t solve, void *buffer) {
  return solve->buffer = buffer;
}

// rocSPARSE has one algorithm for the transposition.
typedef enum { HIPLIFT_SPARSE_CSR2CSC_DEFAULT = 1 } hipliftSparseCsr2CscAlg_t;

static inline rocsparse_status hipliftSparseCsr2csc(rocsparse_handle handle, int m, int n, int nnz,
                                                    const void *csr_values, const int *row_offsets,
                                                    const int *columns, void *csc_values,
                                                    int *column_offsets, int *rows,
                                                    hipDataType type, rocsparse_action action,
                                                    rocsparse_index_base base, void *buffer) {
#define HIPLIFT_CSR2CSC(function, element)                                                         \
  function(handle, m, n, nnz, (const element *)csr_values, row_offsets, columns,                   \
           (element *)csc_values, rows, column_offsets, action, base, buffer)
  switch (type) {
  case HIP_R_32F:
    return HIPLIFT_CSR2CSC(rocsparse_scsr2csc, float);
  case HIP_R_64F:
    return HIPLIFT_CSR2CSC(rocsparse_dcsr2csc, double);
  case HIP_C_32F:
    return HIPLIFT_CSR2CSC(rocsparse_ccsr2csc, rocsparse_float_complex);
  case HIP_C_64F:
    return HIPLIFT_CSR2CSC(rocsparse_zcsr2csc, rocsparse_double_complex);
  default:
    return rocsparse_status_not_implemented;
  }
#undef HIPLIFT_CSR2CSC
}

#endif
#endif
