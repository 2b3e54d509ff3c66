// The constants and small types of the runtime and the driver that HIP has no name for.
#ifndef HIPLIFT_RUNTIME_CONSTANTS_H
#define HIPLIFT_RUNTIME_CONSTANTS_H

#include <hiplift/runtime/api.h>

// CUDA's calling conventions, which are empty on Linux.
#define HIPLIFT_CALL

typedef enum hipliftSharedCarveout {
  hipliftSharedmemCarveoutDefault = -1,
  hipliftSharedmemCarveoutMaxL1 = 0,
  hipliftSharedmemCarveoutMaxShared = 100
} hipliftSharedCarveout;

// Asking for compression is a hint, which HIP's struct has room for.
typedef enum hipliftMemAllocationCompType {
  hipliftMemAllocationCompNone,
  hipliftMemAllocationCompGeneric
} hipliftMemAllocationCompType;

// Failures of NVIDIA's driver stack that programs test for. They keep CUDA's numbers, and HIP
// returns none of them.
#define hipliftErrorStubLibrary ((hipError_t)34)
#define hipliftErrorCallRequiresNewerDriver ((hipError_t)36)
#define hipliftErrorDevicesUnavailable ((hipError_t)46)
#define hipliftErrorIncompatibleDriverContext ((hipError_t)49)
#define hipliftErrorStartupFailure ((hipError_t)127)
#define hipliftErrorJitCompilerNotFound ((hipError_t)221)
#define hipliftErrorUnsupportedPtxVersion ((hipError_t)222)
#define hipliftErrorJitCompilationDisabled ((hipError_t)223)
#define hipliftErrorTooManyPeers ((hipError_t)711)
#define hipliftErrorNotPermitted ((hipError_t)800)
#define hipliftErrorSystemNotReady ((hipError_t)802)
#define hipliftErrorSystemDriverMismatch ((hipError_t)803)
#define hipliftErrorCompatNotSupportedOnDevice ((hipError_t)804)

#define hipliftPeerAccessDefault 0U
#define hipliftStreamWriteValueDefault 0U

#endif
