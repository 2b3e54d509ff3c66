// Graphs: the calls whose form differs between CUDA 11, 12, 13 and HIP.
#ifndef HIPLIFT_RUNTIME_GRAPH_H
#define HIPLIFT_RUNTIME_GRAPH_H

#include <hiplift/runtime/api.h>

typedef struct hipliftGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode, errorFromNode;
} hipliftGraphExecUpdateResultInfo;

static inline hipError_t hipliftGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                                hipliftGraphExecUpdateResultInfo *info) {
  if (!info)
    return hipErrorInvalidValue;
  __builtin_memset(info, 0, sizeof *info);
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

static inline hipError_t hipliftGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph,
                                                 unsigned long long flags) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

// CUDA's order of fields, with the runtime's names and the driver's.
typedef struct hipliftGraphInstantiateParams {
  unsigned long long flags;
  __extension__ union {
    hipStream_t uploadStream, hUploadStream;
  };
  __extension__ union {
    hipGraphNode_t errNode_out, hErrNode_out;
  };
  hipGraphInstantiateResult result_out;
} hipliftGraphInstantiateParams;

static inline hipError_t hipliftGraphInstantiateWithParams(hipGraphExec_t *executable,
                                                           hipGraph_t graph,
                                                           hipliftGraphInstantiateParams *params) {
  hipGraphInstantiateParams hip;
  hipError_t status;
  if (!params)
    return hipErrorInvalidValue;
  __builtin_memset(&hip, 0, sizeof hip);
  hip.flags = params->flags;
  hip.uploadStream = params->uploadStream;
  status = hipGraphInstantiateWithParams(executable, graph, &hip);
  params->errNode_out = hip.errNode_out;
  params->result_out = hip.result_out;
  return status;
}

// HIP takes the source first.
static inline hipError_t hipliftGraphKernelNodeCopyAttributes(hipGraphNode_t to,
                                                              hipGraphNode_t from) {
  return hipGraphKernelNodeCopyAttributes(from, to);
}

// Edge data lets a node start before another has ended. HIP has only full dependencies, which order
// no less: the data is dropped on the way in, and reads back as the default, all zeros.

static inline hipError_t hipliftGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                     const hipGraphNode_t *to,
                                                     const hipGraphEdgeData *edges, size_t count) {
  (void)edges;
  return hipGraphAddDependencies(graph, from, to, count);
}

static inline hipError_t hipliftGraphRemoveDependencies(hipGraph_t graph,
                                                        const hipGraphNode_t *from,
                                                        const hipGraphNode_t *to,
                                                        const hipGraphEdgeData *edges,
                                                        size_t count) {
  (void)edges;
  return hipGraphRemoveDependencies(graph, from, to, count);
}

static inline hipError_t hipliftGraphAddNode(hipGraphNode_t *node, hipGraph_t graph,
                                             const hipGraphNode_t *after,
                                             const hipGraphEdgeData *edges, size_t count,
                                             hipGraphNodeParams *params) {
  (void)edges;
  return hipGraphAddNode(node, graph, after, count, params);
}

static inline hipError_t hipliftStreamUpdateCaptureDependencies_v2(hipStream_t stream,
                                                                   hipGraphNode_t *nodes,
                                                                   const hipGraphEdgeData *edges,
                                                                   size_t count, unsigned flags) {
  (void)edges;
  return hipStreamUpdateCaptureDependencies(stream, nodes, count, flags);
}

// Clears the `*count` elements that the caller has room for.
static inline void hipliftClearEdges(hipGraphEdgeData *edges, const size_t *count) {
  if (edges && count)
    __builtin_memset(edges, 0, *count * sizeof *edges);
}

static inline hipError_t hipliftGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from,
                                              hipGraphNode_t *to, hipGraphEdgeData *edges,
                                              size_t *count) {
  hipliftClearEdges(edges, count);
  return hipGraphGetEdges(graph, from, to, count);
}

static inline hipError_t hipliftGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes,
                                                         hipGraphEdgeData *edges, size_t *count) {
  hipliftClearEdges(edges, count);
  return hipGraphNodeGetDependencies(node, nodes, count);
}

static inline hipError_t hipliftGraphNodeGetDependentNodes(hipGraphNode_t node,
                                                           hipGraphNode_t *nodes,
                                                           hipGraphEdgeData *edges, size_t *count) {
  hipliftClearEdges(edges, count);
  return hipGraphNodeGetDependentNodes(node, nodes, count);
}

// The most dependencies of a capture for which edge data can be returned.
#define HIPLIFT_MAX_CAPTURE_EDGES 4096

static inline hipError_t
hipliftStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *capturing,
                            unsigned long long *id, hipGraph_t *graph, const hipGraphNode_t **nodes,
                            const hipGraphEdgeData **edges, size_t *count) {
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is all zeros, and never written.
  static hipGraphEdgeData defaults[HIPLIFT_MAX_CAPTURE_EDGES];
  hipError_t status = hipStreamGetCaptureInfo_v2(stream, capturing, id, graph, nodes, count);
  if (status != hipSuccess || !edges)
    return status;
  if (*capturing == hipStreamCaptureStatusActive && count && *count > HIPLIFT_MAX_CAPTURE_EDGES)
    return hipErrorNotSupported;
  *edges = defaults;
  return hipSuccess;
}

#ifdef __cplusplus
extern "C++" {
static inline hipError_t hipliftGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                                hipGraphNode_t *node,
                                                hipGraphExecUpdateResult *result) {
  return hipGraphExecUpdate(executable, graph, node, result);
}

static inline hipError_t hipliftGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

static inline hipError_t hipliftGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph,
                                                 hipGraphNode_t *node, char *log, size_t size) {
  return hipGraphInstantiate(executable, graph, node, log, size);
}

static inline hipError_t hipliftStreamGetCaptureInfo(hipStream_t stream,
                                                     hipStreamCaptureStatus *capturing,
                                                     unsigned long long *id = nullptr,
                                                     hipGraph_t *graph = nullptr,
                                                     const hipGraphNode_t **nodes = nullptr) {
  return hipStreamGetCaptureInfo_v2(stream, capturing, id, graph, nodes, nullptr);
}

// Four arguments may be CUDA 12's, with flags, or CUDA 13's, with edge data. The template takes a
// count of any integer type but `long`, which is the type of NULL.
template <class Count, class = decltype(Count() % 1), char (*)[!__is_same(Count, long)] = nullptr>
static inline hipError_t hipliftStreamUpdateCaptureDependencies(hipStream_t stream,
                                                                hipGraphNode_t *nodes, Count count,
                                                                size_t flags = 0) {
  return hipStreamUpdateCaptureDependencies(stream, nodes, count, (unsigned)flags);
}

static inline hipError_t hipliftStreamUpdateCaptureDependencies(hipStream_t stream,
                                                                hipGraphNode_t *nodes,
                                                                const hipGraphEdgeData *edges,
                                                                size_t count, unsigned flags = 0) {
  return hipliftStreamUpdateCaptureDependencies_v2(stream, nodes, edges, count, flags);
}

// The user object owns `object`, and deletes it.
template <class Type>
static inline hipError_t hipliftUserObjectCreate(hipUserObject_t *user, Type *object,
                                                 unsigned count, unsigned flags) {
  return hipUserObjectCreate(
      user, object, [](void *owned) { delete static_cast<Type *>(owned); }, count, flags);
}
}
#else
#define hipliftStreamUpdateCaptureDependencies hipStreamUpdateCaptureDependencies
#endif

#endif
