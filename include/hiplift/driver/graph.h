// The driver's graph nodes, whose structs hold integer addresses and CUDA's order of fields.
#ifndef HIPLIFT_DRIVER_GRAPH_H
#define HIPLIFT_DRIVER_GRAPH_H

#include <hiplift/driver/copy.h>
#include <hiplift/runtime/nodes.h>

// There is no `kern`, which HIP could not launch.
typedef struct hipliftDrvKernelNodeParams {
  hipFunction_t func;
  unsigned gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes;
  void **kernelParams, **extra;
} hipliftDrvKernelNodeParams;

typedef struct hipliftDrvMemsetParams {
  hipliftDeviceptr dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
} hipliftDrvMemsetParams;

// Both are the runtime's structs under other names and types.
HIPLIFT_SAME_OFFSET(hipliftDrvKernelNodeParams, hipliftKernelNodeParams, extra);
HIPLIFT_SAME_OFFSET(hipliftDrvMemsetParams, hipliftMemsetParams, height);

// Copies `size` bytes and returns `to`, or NULL if either side is NULL.
static inline void *hipliftCopyNode(void *to, const void *from, size_t size) {
  return to && from ? __builtin_memcpy(to, from, size) : NULL;
}
#define HIPLIFT_COPY_AS(Type, copy, params) ((Type *)hipliftCopyNode(&(copy), params, sizeof(copy)))

static inline hipError_t hipliftDrvGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph,
                                                      const hipGraphNode_t *after, size_t count,
                                                      const hipliftDrvKernelNodeParams *params) {
  hipliftKernelNodeParams copy;
  return hipliftGraphAddKernelNode(node, graph, after, count,
                                   HIPLIFT_COPY_AS(hipliftKernelNodeParams, copy, params));
}

static inline hipError_t
hipliftDrvGraphKernelNodeSetParams(hipGraphNode_t node, const hipliftDrvKernelNodeParams *params) {
  hipliftKernelNodeParams copy;
  return hipliftGraphKernelNodeSetParams(node,
                                         HIPLIFT_COPY_AS(hipliftKernelNodeParams, copy, params));
}

static inline hipError_t
hipliftDrvGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                       const hipliftDrvKernelNodeParams *params) {
  hipliftKernelNodeParams copy;
  return hipliftGraphExecKernelNodeSetParams(
      executable, node, HIPLIFT_COPY_AS(hipliftKernelNodeParams, copy, params));
}

static inline hipError_t hipliftDrvGraphKernelNodeGetParams(hipGraphNode_t node,
                                                            hipliftDrvKernelNodeParams *params) {
  hipliftKernelNodeParams copy;
  hipError_t status = hipliftGraphKernelNodeGetParams(node, params ? &copy : NULL);
  if (status == hipSuccess)
    hipliftCopyNode(params, &copy, sizeof copy);
  return status;
}

static inline hipError_t hipliftDrvGraphAddMemsetNode(hipGraphNode_t *node, hipGraph_t graph,
                                                      const hipGraphNode_t *after, size_t count,
                                                      const hipliftDrvMemsetParams *params,
                                                      hipCtx_t context) {
  hipliftMemsetParams copy;
  hipMemsetParams hip;
  return hipDrvGraphAddMemsetNode(
      node, graph, after, count,
      hipliftConvertMemsetNode(&hip, HIPLIFT_COPY_AS(hipliftMemsetParams, copy, params)), context);
}

static inline hipError_t hipliftDrvGraphMemsetNodeSetParams(hipGraphNode_t node,
                                                            const hipliftDrvMemsetParams *params) {
  hipliftMemsetParams copy;
  return hipliftGraphMemsetNodeSetParams(node, HIPLIFT_COPY_AS(hipliftMemsetParams, copy, params));
}

static inline hipError_t
hipliftDrvGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                       const hipliftDrvMemsetParams *params, hipCtx_t context) {
  hipliftMemsetParams copy;
  hipMemsetParams hip;
  return hipDrvGraphExecMemsetNodeSetParams(
      executable, node,
      hipliftConvertMemsetNode(&hip, HIPLIFT_COPY_AS(hipliftMemsetParams, copy, params)), context);
}

static inline hipError_t hipliftDrvGraphMemsetNodeGetParams(hipGraphNode_t node,
                                                            hipliftDrvMemsetParams *params) {
  hipliftMemsetParams copy;
  hipError_t status = hipliftGraphMemsetNodeGetParams(node, params ? &copy : NULL);
  if (status == hipSuccess)
    hipliftCopyNode(params, &copy, sizeof copy);
  return status;
}

typedef struct hipliftDrvMemAllocNodeParams {
  hipMemPoolProps poolProps;
  const hipMemAccessDesc *accessDescs;
  size_t accessDescCount, bytesize;
  hipliftDeviceptr dptr;
} hipliftDrvMemAllocNodeParams;
HIPLIFT_SAME_OFFSET(hipliftDrvMemAllocNodeParams, hipMemAllocNodeParams, dptr);

static inline hipError_t hipliftDrvGraphAddMemAllocNode(hipGraphNode_t *node, hipGraph_t graph,
                                                        const hipGraphNode_t *after, size_t count,
                                                        hipliftDrvMemAllocNodeParams *params) {
  return hipGraphAddMemAllocNode(node, graph, after, count, (hipMemAllocNodeParams *)params);
}

static inline hipError_t
hipliftDrvGraphMemAllocNodeGetParams(hipGraphNode_t node, hipliftDrvMemAllocNodeParams *params) {
  return hipGraphMemAllocNodeGetParams(node, (hipMemAllocNodeParams *)params);
}

static inline hipError_t hipliftDrvGraphAddMemFreeNode(hipGraphNode_t *node, hipGraph_t graph,
                                                       const hipGraphNode_t *after, size_t count,
                                                       hipliftDeviceptr address) {
  return hipDrvGraphAddMemFreeNode(node, graph, after, count, hipliftPointer(address));
}

static inline hipError_t hipliftDrvGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                                      const hipGraphNode_t *after, size_t count,
                                                      const hipliftDrvMemcpy3DParams *copy,
                                                      hipCtx_t context) {
  return hipDrvGraphAddMemcpyNode(node, graph, after, count, (const HIP_MEMCPY3D *)copy, context);
}

static inline hipError_t hipliftDrvGraphMemcpyNodeGetParams(hipGraphNode_t node,
                                                            hipliftDrvMemcpy3DParams *copy) {
  return hipDrvGraphMemcpyNodeGetParams(node, (HIP_MEMCPY3D *)copy);
}

static inline hipError_t hipliftDrvGraphMemcpyNodeSetParams(hipGraphNode_t node,
                                                            const hipliftDrvMemcpy3DParams *copy) {
  return hipDrvGraphMemcpyNodeSetParams(node, (const HIP_MEMCPY3D *)copy);
}

static inline hipError_t
hipliftDrvGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                       const hipliftDrvMemcpy3DParams *copy, hipCtx_t context) {
  return hipDrvGraphExecMemcpyNodeSetParams(executable, node, (const HIP_MEMCPY3D *)copy, context);
}

#endif
