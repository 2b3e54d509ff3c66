// The driver's contexts. A HIP context is a device, and HIP's own calls on one are partly stubs.
#ifndef HIPLIFT_DRIVER_CONTEXT_H
#define HIPLIFT_DRIVER_CONTEXT_H

#include <hiplift/runtime/api.h>

// HIP deprecates all of these, and CUDA none.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// Puts the current device on top of HIP's stack of contexts, which hipSetDevice does not.
static inline hipError_t hipliftSaveContext(void) {
  hipCtx_t current;
  hipError_t status = hipCtxGetCurrent(&current);
  return status == hipSuccess ? hipCtxSetCurrent(current) : status;
}

static inline hipError_t hipliftDrvCtxPushCurrent(hipCtx_t context) {
  hipError_t status = hipliftSaveContext();
  return status == hipSuccess ? hipCtxPushCurrent(context) : status;
}

// HIP leaves the device of a popped context current. This selects the one now on top of the stack.
static inline hipError_t hipliftRestoreContext(void) {
  hipCtx_t top;
  if (hipCtxPopCurrent(&top) == hipSuccess)
    return hipCtxPushCurrent(top);
  (void)hipGetLastError(); // An empty stack is no error of the program's.
  return hipSuccess;
}

static inline hipError_t hipliftDrvCtxPopCurrent(hipCtx_t *context) {
  hipError_t status = hipCtxPopCurrent(context);
  return status == hipSuccess ? hipliftRestoreContext() : status;
}

// Destroying the current context pops it.
static inline hipError_t hipliftDrvCtxDestroy(hipCtx_t context) {
  hipCtx_t current = NULL;
  hipError_t status = hipCtxGetCurrent(&current);
  if (status == hipSuccess)
    status = hipCtxDestroy(context);
  return status == hipSuccess && context == current ? hipliftRestoreContext() : status;
}

// HIP's call does not select the new context's device.
static inline hipError_t hipliftDrvCtxCreate(hipCtx_t *context, unsigned flags,
                                             hipDevice_t device) {
  hipError_t status = hipliftSaveContext();
  if (status == hipSuccess)
    status = hipCtxCreate(context, flags, device);
  return status == hipSuccess ? hipCtxSetCurrent(*context) : status;
}

typedef struct hipliftDrvCtxCreateParams {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
} hipliftDrvCtxCreateParams;

static inline hipError_t hipliftDrvCtxCreate_v4(hipCtx_t *context,
                                                const hipliftDrvCtxCreateParams *params,
                                                unsigned flags, hipDevice_t device) {
  if (params && (params->numExecAffinityParams || params->cigParams))
    return hipErrorNotSupported;
  return hipliftDrvCtxCreate(context, flags, device);
}

// A null context is the current one.
static inline hipError_t hipliftDrvCtxGetDevice_v2(hipDevice_t *device, hipCtx_t context) {
  int count = 0;
  hipError_t status;
  if (!context || !device)
    return hipGetDevice(device);
  status = hipGetDeviceCount(&count);
  for (*device = 0; status == hipSuccess && *device < count; ++*device) {
    hipCtx_t primary;
    status = hipDevicePrimaryCtxRetain(&primary, *device);
    if (status == hipSuccess)
      status = hipDevicePrimaryCtxRelease(*device);
    if (status == hipSuccess && primary == context)
      return hipSuccess;
  }
  return status == hipSuccess ? hipErrorInvalidContext : status;
}

static inline hipError_t hipliftDrvCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  hipDevice_t device;
  hipError_t status = hipliftDrvCtxGetDevice_v2(&device, peer);
  return status == hipSuccess ? hipDeviceEnablePeerAccess(device, flags) : status;
}

static inline hipError_t hipliftDrvCtxDisablePeerAccess(hipCtx_t peer) {
  hipDevice_t device;
  hipError_t status = hipliftDrvCtxGetDevice_v2(&device, peer);
  return status == hipSuccess ? hipDeviceDisablePeerAccess(device) : status;
}

static inline hipError_t hipliftDrvStreamGetCtx(hipStream_t stream, hipCtx_t *context) {
  hipDevice_t device;
  hipError_t status = hipStreamGetDevice(stream, &device);
  if (status == hipSuccess)
    status = hipDevicePrimaryCtxRetain(context, device);
  return status == hipSuccess ? hipDevicePrimaryCtxRelease(device) : status;
}

// Every context since CUDA 3.2 reports that version.
static inline hipError_t hipliftDrvCtxGetApiVersion(hipCtx_t context, unsigned *version) {
  (void)context;
  if (!version)
    return hipErrorInvalidValue;
  *version = 3020;
  return hipSuccess;
}

// HIP's call always fails.
static inline hipError_t hipliftDrvDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  int current;
  hipError_t restored, status = hipGetDevice(&current);
  if (status == hipSuccess)
    status = hipSetDevice(device);
  if (status != hipSuccess)
    return status;
  status = hipSetDeviceFlags(flags);
  restored = hipSetDevice(current);
  return status == hipSuccess ? restored : status;
}

// These only spare the program HIP's deprecation warnings, which would stop a -Werror build.

static inline hipError_t hipliftDrvCtxGetCurrent(hipCtx_t *context) {
  return hipCtxGetCurrent(context);
}

static inline hipError_t hipliftDrvCtxSetCurrent(hipCtx_t context) {
  return hipCtxSetCurrent(context);
}

static inline hipError_t hipliftDrvDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
  return hipDevicePrimaryCtxRetain(context, device);
}

static inline hipError_t hipliftDrvDevicePrimaryCtxRelease(hipDevice_t device) {
  return hipDevicePrimaryCtxRelease(device);
}

static inline hipError_t hipliftDrvDevicePrimaryCtxReset(hipDevice_t device) {
  return hipDevicePrimaryCtxReset(device);
}

static inline hipError_t hipliftDrvDevicePrimaryCtxGetState(hipDevice_t device, unsigned *flags,
                                                            int *active) {
  return hipDevicePrimaryCtxGetState(device, flags, active);
}

#pragma GCC diagnostic pop

#endif
