// Types of the driver API that HIP names only for C++, where a tag is a type.
#ifndef HIPLIFT_DRIVER_C_TYPES_H
#define HIPLIFT_DRIVER_C_TYPES_H

#include <hiplift/runtime/api.h>

#ifndef __cplusplus
typedef enum hipLimit_t hipLimit_t;
typedef enum hipComputeMode hipComputeMode;
typedef enum hipGraphDebugDotFlags hipGraphDebugDotFlags;
typedef enum hipGPUDirectRDMAWritesOrdering hipGPUDirectRDMAWritesOrdering;
typedef enum hipFlushGPUDirectRDMAWritesOptions hipFlushGPUDirectRDMAWritesOptions;
typedef struct textureReference *hipTexRef;
#endif

#endif
