// The state behind cublas.h, whose functions take no handle and leave their status for later.
#ifndef HIPLIFT_LIBRARIES_BLAS_LEGACY_H
#define HIPLIFT_LIBRARIES_BLAS_LEGACY_H
#if __has_include(<hipblas/hipblas.h>)

#include <hipblas/hipblas.h>
#include <hiplift/libraries/arguments.h>
#include <string.h>

#define HIPLIFT_BLAS_MAX_DEVICES 64

#ifdef __cplusplus
extern "C" {
#endif
// Weak, so that all of a program's files share them.
// NOLINTBEGIN(misc-definitions-in-headers,bugprone-dynamic-static-initializers)
__attribute__((weak)) __thread hipblasHandle_t hiplift_blas_handles[HIPLIFT_BLAS_MAX_DEVICES];
__attribute__((weak)) __thread hipblasStatus_t hiplift_blas_error;
// NOLINTEND(misc-definitions-in-headers,bugprone-dynamic-static-initializers)
#ifdef __cplusplus
}
#endif

// Returns where the current device's handle is kept, or NULL if there is no such device.
static inline hipblasHandle_t *hipliftBlasHandleSlot(void) {
  int device = 0;
  if (hipGetDevice(&device) != hipSuccess || device >= HIPLIFT_BLAS_MAX_DEVICES)
    return NULL;
  return &hiplift_blas_handles[device];
}

static inline hipblasStatus_t hipliftBlasInit(void) {
  hipblasHandle_t *slot = hipliftBlasHandleSlot();
  if (!slot)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  return *slot ? HIPBLAS_STATUS_SUCCESS : hipblasCreate(slot);
}

static inline hipblasStatus_t hipliftBlasShutdown(void) {
  hipblasHandle_t *slot = hipliftBlasHandleSlot();
  if (!slot || !*slot)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  hipblasStatus_t status = hipblasDestroy(*slot);
  *slot = NULL;
  return status;
}

// Creates the handle at its first use. If that fails, hipBLAS reports the null handle.
static inline hipblasHandle_t hipliftBlasHandle(void) {
  return hipliftBlasInit() == HIPBLAS_STATUS_SUCCESS ? *hipliftBlasHandleSlot() : NULL;
}

static inline void hipliftBlasRecord(hipblasStatus_t status) {
  if (status != HIPBLAS_STATUS_SUCCESS)
    hiplift_blas_error = status;
}

static inline hipblasStatus_t hipliftBlasGetError(void) {
  hipblasStatus_t status = hiplift_blas_error;
  hiplift_blas_error = HIPBLAS_STATUS_SUCCESS;
  return status;
}

// Makes a call that writes `hiplift_result`, and gives that.
#define HIPLIFT_BLAS_RESULT(type, ...)                                                             \
  __extension__({                                                                                  \
    type hiplift_result;                                                                           \
    memset((void *)&hiplift_result, 0, sizeof hiplift_result);                                     \
    hipliftBlasRecord(__VA_ARGS__);                                                                \
    hiplift_result;                                                                                \
  })

static inline hipblasStatus_t hipliftBlasSetKernelStream(hipStream_t stream) {
  return hipblasSetStream(hipliftBlasHandle(), stream);
}

static inline hipblasStatus_t hipliftBlasAlloc(int count, int size, void **memory) {
  if (count <= 0 || size <= 0)
    return HIPBLAS_STATUS_INVALID_VALUE;
  hipError_t error = hipMalloc(memory, (size_t)count * (size_t)size);
  return error == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t hipliftBlasFree(void *memory) {
  return hipFree(memory) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

// Returns `first` plus the place of `letter`, in either case, among the capitals in `letters`.
// Any other letter gives 0, which hipBLAS refuses.
static inline int hipliftBlasChoose(char letter, const char *letters, int first) {
  for (int i = 0; letters[i]; i++)
    if (letter == letters[i] || letter == letters[i] - 'A' + 'a')
      return first + i;
  return 0;
}

static inline hipblasOperation_t hipliftBlasOperation(char letter) {
  return (hipblasOperation_t)hipliftBlasChoose(letter, "NTC", HIPBLAS_OP_N);
}

static inline hipblasFillMode_t hipliftBlasFillMode(char letter) {
  return (hipblasFillMode_t)hipliftBlasChoose(letter, "UL", HIPBLAS_FILL_MODE_UPPER);
}

static inline hipblasDiagType_t hipliftBlasDiagType(char letter) {
  return (hipblasDiagType_t)hipliftBlasChoose(letter, "NU", HIPBLAS_DIAG_NON_UNIT);
}

static inline hipblasSideMode_t hipliftBlasSideMode(char letter) {
  return (hipblasSideMode_t)hipliftBlasChoose(letter, "LR", HIPBLAS_SIDE_LEFT);
}

#endif
#endif
