// Kernel and memset nodes. HIP sorts their fields by name, which would scramble an initializer.
#ifndef HIPLIFT_RUNTIME_NODES_H
#define HIPLIFT_RUNTIME_NODES_H

#include <hiplift/runtime/api.h>

// Copies the fields that CUDA's and HIP's structs share, in either direction.
#define HIPLIFT_COPY_KERNEL_NODE(to, from)                                                         \
  ((to).func = (from).func, (to).gridDim = (from).gridDim, (to).blockDim = (from).blockDim,        \
   (to).sharedMemBytes = (from).sharedMemBytes, (to).kernelParams = (from).kernelParams,           \
   (to).extra = (from).extra)
#define HIPLIFT_COPY_MEMSET_SHAPE(to, from)                                                        \
  ((to).pitch = (from).pitch, (to).value = (from).value, (to).elementSize = (from).elementSize,    \
   (to).width = (from).width, (to).height = (from).height)

typedef struct hipliftKernelNodeParams {
  void *func;
  dim3 gridDim, blockDim;
  unsigned sharedMemBytes;
  void **kernelParams, **extra;
#ifdef __cplusplus
  operator hipKernelNodeParams() const;
#endif
} hipliftKernelNodeParams;

typedef struct hipliftMemsetParams {
  void *dst;
  size_t pitch;
  unsigned value, elementSize;
  size_t width, height;
#ifdef __cplusplus
  operator hipMemsetParams() const;
#endif
} hipliftMemsetParams;

// These fill in `hip` and return it. NULL stays NULL, for HIP to refuse.
static inline hipKernelNodeParams *hipliftConvertKernelNode(hipKernelNodeParams *hip,
                                                            const hipliftKernelNodeParams *params) {
  return params ? (HIPLIFT_COPY_KERNEL_NODE(*hip, *params), hip) : NULL;
}

static inline hipMemsetParams *hipliftConvertMemsetNode(hipMemsetParams *hip,
                                                        const hipliftMemsetParams *params) {
  return params ? (hip->dst = params->dst, HIPLIFT_COPY_MEMSET_SHAPE(*hip, *params), hip) : NULL;
}

#ifdef __cplusplus
extern "C++" {
// For assignment to the members of hipGraphNodeParams.
inline hipliftKernelNodeParams::operator hipKernelNodeParams() const {
  hipKernelNodeParams hip;
  return *hipliftConvertKernelNode(&hip, this);
}

inline hipliftMemsetParams::operator hipMemsetParams() const {
  hipMemsetParams hip;
  return *hipliftConvertMemsetNode(&hip, this);
}
}
#endif

static inline hipError_t hipliftGraphAddKernelNode(hipGraphNode_t *node, hipGraph_t graph,
                                                   const hipGraphNode_t *after, size_t count,
                                                   const hipliftKernelNodeParams *params) {
  hipKernelNodeParams hip;
  return hipGraphAddKernelNode(node, graph, after, count, hipliftConvertKernelNode(&hip, params));
}

static inline hipError_t hipliftGraphKernelNodeSetParams(hipGraphNode_t node,
                                                         const hipliftKernelNodeParams *params) {
  hipKernelNodeParams hip;
  return hipGraphKernelNodeSetParams(node, hipliftConvertKernelNode(&hip, params));
}

static inline hipError_t
hipliftGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                    const hipliftKernelNodeParams *params) {
  hipKernelNodeParams hip;
  return hipGraphExecKernelNodeSetParams(executable, node, hipliftConvertKernelNode(&hip, params));
}

static inline hipError_t hipliftGraphKernelNodeGetParams(hipGraphNode_t node,
                                                         hipliftKernelNodeParams *params) {
  hipKernelNodeParams hip;
  hipError_t status = params ? hipGraphKernelNodeGetParams(node, &hip) : hipErrorInvalidValue;
  if (status == hipSuccess)
    HIPLIFT_COPY_KERNEL_NODE(*params, hip);
  return status;
}

static inline hipError_t hipliftGraphAddMemsetNode(hipGraphNode_t *node, hipGraph_t graph,
                                                   const hipGraphNode_t *after, size_t count,
                                                   const hipliftMemsetParams *params) {
  hipMemsetParams hip;
  return hipGraphAddMemsetNode(node, graph, after, count, hipliftConvertMemsetNode(&hip, params));
}

static inline hipError_t hipliftGraphMemsetNodeSetParams(hipGraphNode_t node,
                                                         const hipliftMemsetParams *params) {
  hipMemsetParams hip;
  return hipGraphMemsetNodeSetParams(node, hipliftConvertMemsetNode(&hip, params));
}

static inline hipError_t hipliftGraphExecMemsetNodeSetParams(hipGraphExec_t executable,
                                                             hipGraphNode_t node,
                                                             const hipliftMemsetParams *params) {
  hipMemsetParams hip;
  return hipGraphExecMemsetNodeSetParams(executable, node, hipliftConvertMemsetNode(&hip, params));
}

static inline hipError_t hipliftGraphMemsetNodeGetParams(hipGraphNode_t node,
                                                         hipliftMemsetParams *params) {
  hipMemsetParams hip;
  hipError_t status = params ? hipGraphMemsetNodeGetParams(node, &hip) : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  params->dst = hip.dst;
  HIPLIFT_COPY_MEMSET_SHAPE(*params, hip);
  return hipSuccess;
}

#endif
