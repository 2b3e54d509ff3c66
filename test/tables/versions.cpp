// One program in the spellings of CUDA 11, 12 and 13, of which a toolkit takes only its own. All of
// them must build after translation, in C and in C++, since a program may not guard them.
//
// RUN: %clangxx -isystem %cuda_root/include -fsyntax-only -DAGE=%cuda_major %s
// RUN: %hiplift -quiet-warnings %s > %t.cpp
// DEFINE: %{rocm} = -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -I %build/include \
// DEFINE:   -fsyntax-only -Werror -Wno-unused-value -Wno-unused-result
// RUN: %clangxx %{rocm} %t.cpp
// RUN: %clang %{rocm} -x c %t.cpp
#include <cuda.h>
#include <cuda_runtime.h>

cudaStream_t stream;
cudaGraph_t graph;
cudaGraphExec_t run;
cudaGraphNode_t nodes[2];
const cudaGraphNode_t *after;
enum cudaStreamCaptureStatus capturing;
CUstreamCaptureStatus driver_capturing;
CUcontext context;
CUdeviceptr address;
cuuint64_t id;
struct cudaDeviceProp properties;
void *data;
size_t count;

#if !defined(AGE) || AGE == 11
void cuda_11(enum cudaGraphExecUpdateResult *result) {
  cudaGraphInstantiate(&run, graph, NULL, NULL, 0);
  cudaGraphExecUpdate(run, graph, nodes, result);
  cudaStreamGetCaptureInfo(stream, &capturing, NULL);
  cudaStreamGetCaptureInfo_v2(stream, &capturing, NULL, &graph, &after, &count);
  cudaGetDriverEntryPoint("hipFree", &data, 0);
  cuGraphInstantiate(&run, graph, NULL, NULL, 0);
  cuStreamGetCaptureInfo(stream, &driver_capturing, &id);
  cuGetProcAddress("hipFree", &data, 11030, 0);
}
#endif

#if !defined(AGE) || AGE == 12
int cuda_12(cudaGraphExecUpdateResultInfo *result, struct cudaMemLocation location) {
  cudaGraphInstantiate(&run, graph, 0);
  cudaGraphExecUpdate(run, graph, result);
  cudaGraphAddDependencies(graph, nodes, nodes + 1, 1);
  cudaGraphGetEdges(graph, nodes, nodes + 1, &count);
  cudaStreamGetCaptureInfo(stream, &capturing, NULL, &graph, &after, &count);
  cudaStreamUpdateCaptureDependencies(stream, nodes, 0, cudaStreamSetCaptureDependencies);
  cudaMemAdvise(data, 4, cudaMemAdviseSetReadMostly, cudaCpuDeviceId);
  cudaMemAdvise_v2(data, 4, cudaMemAdviseSetReadMostly, location);
  cudaMemPrefetchAsync(data, 4, 0, stream);
  cudaMemcpyBatchAsync(&data, &data, &count, 1, NULL, NULL, 0, &count, stream);
  cuCtxCreate(&context, 0, 0);
  cuMemAdvise(address, 4, CU_MEM_ADVISE_SET_READ_MOSTLY, 0);
  cuMemPrefetchAsync(address, 4, 0, stream);
  cuMemcpyBatchAsync(&address, &address, &count, 1, NULL, NULL, 0, &count, stream);
  cuStreamGetCaptureInfo(stream, &driver_capturing, &id, &graph, &after, &count);
  return properties.clockRate + properties.computeMode + properties.deviceOverlap;
}
#endif

#if !defined(AGE) || AGE == 13
int cuda_13(struct cudaMemLocation location, CUmemLocation place, CUctxCreateParams *params) {
  cudaGraphAddDependencies(graph, nodes, nodes + 1, NULL, 1);
  cudaGraphGetEdges(graph, nodes, nodes + 1, NULL, &count);
  cudaStreamGetCaptureInfo(stream, &capturing, NULL, &graph, &after, NULL, &count);
  cudaStreamUpdateCaptureDependencies(stream, nodes, NULL, 1, cudaStreamSetCaptureDependencies);
  cudaMemAdvise(data, 4, cudaMemAdviseSetReadMostly, location);
  cudaMemPrefetchAsync(data, 4, location, 0, stream);
  cuCtxCreate(&context, params, 0, 0);
  cuMemAdvise(address, 4, CU_MEM_ADVISE_SET_READ_MOSTLY, place);
  cuMemPrefetchAsync(address, 4, place, 0, stream);
#ifdef __cplusplus
  cudaMemPrefetchAsync(data, 4, location, 0);
  cudaStreamUpdateCaptureDependencies(stream, nodes, NULL, 1);
  cudaMemcpyAttributes attributes = {};
  float *floats[1];
  cudaMemcpyBatchAsync(floats, floats, &count, 1, attributes, stream);
#endif
  return properties.deviceNumaConfig + properties.mpsEnabled;
}
#endif
