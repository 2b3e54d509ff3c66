// The driver's memory operations in streams and graphs, with integer addresses.
#ifndef HIPLIFT_DRIVER_STREAM_H
#define HIPLIFT_DRIVER_STREAM_H

#include <hiplift/driver/pointer.h>

static inline hipError_t hipliftDrvStreamWaitValue32(hipStream_t stream, hipliftDeviceptr address,
                                                     uint32_t value, unsigned flags) {
  return hipStreamWaitValue32(stream, hipliftPointer(address), value, flags, UINT32_MAX);
}

static inline hipError_t hipliftDrvStreamWaitValue64(hipStream_t stream, hipliftDeviceptr address,
                                                     uint64_t value, unsigned flags) {
  return hipStreamWaitValue64(stream, hipliftPointer(address), value, flags, UINT64_MAX);
}

static inline hipError_t hipliftDrvStreamWriteValue32(hipStream_t stream, hipliftDeviceptr address,
                                                      uint32_t value, unsigned flags) {
  return hipStreamWriteValue32(stream, hipliftPointer(address), value, flags);
}

static inline hipError_t hipliftDrvStreamWriteValue64(hipStream_t stream, hipliftDeviceptr address,
                                                      uint64_t value, unsigned flags) {
  return hipStreamWriteValue64(stream, hipliftPointer(address), value, flags);
}

struct hipliftDrvStreamMemOpValue {
  hipStreamBatchMemOpType operation;
  hipliftDeviceptr address;
  __extension__ union {
    uint32_t value;
    uint64_t value64;
  };
  unsigned flags;
  hipliftDeviceptr alias;
};

struct hipliftDrvStreamMemOpFlags {
  hipStreamBatchMemOpType operation;
  unsigned flags;
};

typedef union hipliftDrvStreamBatchMemOpParams {
  hipStreamBatchMemOpType operation;
  struct hipliftDrvStreamMemOpValue waitValue, writeValue;
  struct hipliftDrvStreamMemOpFlags flushRemoteWrites, memoryBarrier;
  uint64_t pad[6];
} hipliftDrvStreamBatchMemOpParams;
HIPLIFT_SAME_OFFSET(hipliftDrvStreamBatchMemOpParams, hipStreamBatchMemOpParams, waitValue.alias);
HIPLIFT_STATIC_ASSERT(sizeof(hipliftDrvStreamBatchMemOpParams) ==
                      sizeof(hipStreamBatchMemOpParams));

typedef struct hipliftDrvBatchMemOpNodeParams {
  hipCtx_t ctx;
  unsigned count;
  hipliftDrvStreamBatchMemOpParams *paramArray;
  unsigned flags;
} hipliftDrvBatchMemOpNodeParams;
HIPLIFT_SAME_OFFSET(hipliftDrvBatchMemOpNodeParams, hipBatchMemOpNodeParams, flags);

static inline hipError_t hipliftDrvStreamBatchMemOp(hipStream_t stream, unsigned count,
                                                    hipliftDrvStreamBatchMemOpParams *operations,
                                                    unsigned flags) {
  return hipStreamBatchMemOp(stream, count, (hipStreamBatchMemOpParams *)operations, flags);
}

static inline hipError_t
hipliftDrvGraphAddBatchMemOpNode(hipGraphNode_t *node, hipGraph_t graph,
                                 const hipGraphNode_t *after, size_t count,
                                 const hipliftDrvBatchMemOpNodeParams *params) {
  return hipGraphAddBatchMemOpNode(node, graph, after, count, (hipBatchMemOpNodeParams *)params);
}

static inline hipError_t
hipliftDrvGraphBatchMemOpNodeGetParams(hipGraphNode_t node,
                                       hipliftDrvBatchMemOpNodeParams *params) {
  return hipGraphBatchMemOpNodeGetParams(node, (hipBatchMemOpNodeParams *)params);
}

static inline hipError_t
hipliftDrvGraphBatchMemOpNodeSetParams(hipGraphNode_t node,
                                       const hipliftDrvBatchMemOpNodeParams *params) {
  return hipGraphBatchMemOpNodeSetParams(node, (hipBatchMemOpNodeParams *)params);
}

static inline hipError_t
hipliftDrvGraphExecBatchMemOpNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipliftDrvBatchMemOpNodeParams *params) {
  return hipGraphExecBatchMemOpNodeSetParams(executable, node, (hipBatchMemOpNodeParams *)params);
}

#endif
