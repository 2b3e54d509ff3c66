// NVRTC, complex numbers, NCCL and NVTX.
//
// RUN: %cuda --cuda-host-only -fsyntax-only %s
// RUN: %translate %s | FileCheck --match-full-lines %s

// CHECK: #include <hip/hip_complex.h>
#include <cuComplex.h>
#include <cuda.h>
// CHECK: #include <rccl/rccl.h>
#include <nccl.h>
// CHECK: #include <hip/hiprtc.h>
#include <nvrtc.h>
// CHECK: #include <roctracer/roctx.h>
#include <nvtx3/nvToolsExt.h>

// CHECK: bool read_code(hiprtcProgram program, char *code, size_t *size) {
bool read_code(nvrtcProgram program, char *code, size_t *size) {
  // CHECK: hiprtcResult result = hiprtcGetCodeSize(program, size);
  nvrtcResult result = nvrtcGetPTXSize(program, size);
#if CUDA_VERSION >= 11010
  // CHECK: result = hiprtcGetCode(program, code);
  result = nvrtcGetCUBIN(program, code);
#endif
  // CHECK: return result != HIPRTC_ERROR_COMPILATION;
  return result != NVRTC_ERROR_COMPILATION;
}

// CHECK: __global__ void rotate(hipFloatComplex *z, hipDoubleComplex by) {
__global__ void rotate(cuFloatComplex *z, cuDoubleComplex by) {
  // CHECK: *z = hipCmulf(hipConjf(*z), hipComplexDoubleToFloat(by));
  *z = cuCmulf(cuConjf(*z), cuComplexDoubleToFloat(by));
  // CHECK: z[1] = make_hipComplex(hipCabsf(*z), hipCreal(by));
  z[1] = make_cuComplex(cuCabsf(*z), cuCreal(by));
}

// CHECK: ncclResult_t sum(float *v, ncclComm_t comm, hipStream_t stream) {
ncclResult_t sum(float *v, ncclComm_t comm, cudaStream_t stream) {
#if NCCL_VERSION_CODE >= NCCL_VERSION(2, 28, 0)
  // CHECK: ncclAllToAll(v, v + 8, 1, ncclFloat, comm, stream);
  ncclAlltoAll(v, v + 8, 1, ncclFloat, comm, stream);
#endif
  // CHECK: return ncclAllReduce(v, v, 1, ncclFloat, ncclSum, comm, stream);
  return ncclAllReduce(v, v, 1, ncclFloat, ncclSum, comm, stream);
}

void mark() {
  // CHECK: roctxRangePushA("step");
  nvtxRangePush("step");
  // CHECK: roctxRangePop();
  nvtxRangePop();
  // CHECK: hipliftNvtxEventAttributes_t event = {HIPLIFT_NVTX_VERSION, HIPLIFT_NVTX_EVENT_ATTRIB_STRUCT_SIZE};
  nvtxEventAttributes_t event = {NVTX_VERSION, NVTX_EVENT_ATTRIB_STRUCT_SIZE};
  // CHECK: event.colorType = HIPLIFT_NVTX_COLOR_ARGB;
  event.colorType = NVTX_COLOR_ARGB;
  // CHECK: roctx_range_id_t range = hipliftNvtxRangeStartEx(&event);
  nvtxRangeId_t range = nvtxRangeStartEx(&event);
  // CHECK: roctxRangeStop(range);
  nvtxRangeEnd(range);
}
