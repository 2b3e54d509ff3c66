// cudaDeviceProp: HIP's device properties, with CUDA's compute capability and warp size.
#ifndef HIPLIFT_RUNTIME_PROPERTIES_H
#define HIPLIFT_RUNTIME_PROPERTIES_H

#include <hiplift/runtime/api.h>
#include <hiplift/version.h>

// A program that includes this may have defined warpSize as a macro.
#pragma push_macro("hipliftWarpSize")
#undef hipliftWarpSize

// What follows HIP's fields. No AMD GPU is a NUMA node or runs under NVIDIA's MPS.
#define HIPLIFT_ADDED_PROPERTIES                                                                   \
  int hipliftWarpSize, deviceNumaConfig, deviceNumaId, mpsEnabled, hostNumaMultinodeIpcSupported

#ifdef __cplusplus
extern "C++" {
// Derived, so that a branch written for HIP can take it for a hipDeviceProp_t.
struct hipliftDeviceProp : hipDeviceProp_t {
  HIPLIFT_ADDED_PROPERTIES;
#if __cplusplus < 201703L
  // A derived struct is no aggregate before C++17, and programs write `= {0}`.
  hipliftDeviceProp() = default;
  hipliftDeviceProp(int) : hipliftDeviceProp() {}
#endif
};
}
#else
// C cannot derive, so this spells out the layout of hipDeviceProp_t.
typedef struct hipliftDeviceProp {
  char name[256];
  hipUUID uuid;
  char luid[8];
  unsigned luidDeviceNodeMask;
  size_t totalGlobalMem, sharedMemPerBlock;
  int regsPerBlock, warpSize;
  size_t memPitch;
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3], clockRate;
  size_t totalConstMem;
  int major, minor;
  size_t textureAlignment, texturePitchAlignment;
  int deviceOverlap, multiProcessorCount, kernelExecTimeoutEnabled, integrated, canMapHostMemory;
  int computeMode, maxTexture1D, maxTexture1DMipmap, maxTexture1DLinear, maxTexture2D[2];
  int maxTexture2DMipmap[2], maxTexture2DLinear[3], maxTexture2DGather[2], maxTexture3D[3];
  int maxTexture3DAlt[3], maxTextureCubemap, maxTexture1DLayered[2], maxTexture2DLayered[3];
  int maxTextureCubemapLayered[2], maxSurface1D, maxSurface2D[2], maxSurface3D[3];
  int maxSurface1DLayered[2], maxSurface2DLayered[3], maxSurfaceCubemap;
  int maxSurfaceCubemapLayered[2];
  size_t surfaceAlignment;
  int concurrentKernels, ECCEnabled, pciBusID, pciDeviceID, pciDomainID, tccDriver;
  int asyncEngineCount, unifiedAddressing, memoryClockRate, memoryBusWidth, l2CacheSize;
  int persistingL2CacheMaxSize, maxThreadsPerMultiProcessor, streamPrioritiesSupported;
  int globalL1CacheSupported, localL1CacheSupported;
  size_t sharedMemPerMultiprocessor;
  int regsPerMultiprocessor, managedMemory, isMultiGpuBoard, multiGpuBoardGroupID;
  int hostNativeAtomicSupported, singleToDoublePrecisionPerfRatio, pageableMemoryAccess;
  int concurrentManagedAccess, computePreemptionSupported, canUseHostPointerForRegisteredMem;
  int cooperativeLaunch, cooperativeMultiDeviceLaunch;
  size_t sharedMemPerBlockOptin;
  int pageableMemoryAccessUsesHostPageTables, directManagedMemAccessFromHost;
  int maxBlocksPerMultiProcessor, accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int hostRegisterSupported, sparseHipArraySupported, hostRegisterReadOnlySupported;
  int timelineSemaphoreInteropSupported, memoryPoolsSupported, gpuDirectRDMASupported;
  unsigned gpuDirectRDMAFlushWritesOptions;
  int gpuDirectRDMAWritesOrdering;
  unsigned memoryPoolSupportedHandleTypes;
  int deferredMappingHipArraySupported, ipcEventSupported, clusterLaunch, unifiedFunctionPointers;
  int reserved[63], hipReserved[32];
  char gcnArchName[256];
  size_t maxSharedMemoryPerMultiProcessor;
  int clockInstructionRate;
  hipDeviceArch_t arch;
  unsigned *hdpMemFlushCntl, *hdpRegFlushCntl;
  int cooperativeMultiDeviceUnmatchedFunc, cooperativeMultiDeviceUnmatchedGridDim;
  int cooperativeMultiDeviceUnmatchedBlockDim, cooperativeMultiDeviceUnmatchedSharedMem;
  int isLargeBar, asicRevision;
  HIPLIFT_ADDED_PROPERTIES;
} hipliftDeviceProp;
HIPLIFT_SAME_OFFSET(hipliftDeviceProp, hipDeviceProp_t, gcnArchName);
HIPLIFT_STATIC_ASSERT(offsetof(hipliftDeviceProp, hipliftWarpSize) == sizeof(hipDeviceProp_t));
#endif

// The warp size that translated code sees on a GPU with waves of `lanes`.
#ifdef HIPLIFT_WARP_NATIVE
#define HIPLIFT_REPORTED_WARP_SIZE(lanes) (lanes)
#else
#define HIPLIFT_REPORTED_WARP_SIZE(lanes) 32
#endif

// Fills in every field, and leaves HIP's own as the hardware reports them.
static inline hipError_t hipliftGetHardwareProperties(hipliftDeviceProp *properties, int device) {
  hipError_t status = hipGetDeviceProperties((hipDeviceProp_t *)properties, device);
  if (status != hipSuccess)
    return status;
  properties->hipliftWarpSize = HIPLIFT_REPORTED_WARP_SIZE(properties->warpSize);
  properties->deviceNumaConfig = properties->mpsEnabled = 0;
  properties->hostNumaMultinodeIpcSupported = 0;
  properties->deviceNumaId = -1;
  return hipSuccess;
}

static inline hipError_t hipliftGetDeviceProperties(hipliftDeviceProp *properties, int device) {
  hipError_t status = hipliftGetHardwareProperties(properties, device);
  if (status != hipSuccess)
    return status;
  properties->major = HIPLIFT_CAPABILITY_MAJOR;
  properties->minor = HIPLIFT_CAPABILITY_MINOR;
  properties->warpSize = properties->hipliftWarpSize;
  return hipSuccess;
}

// Every device has the same capability and warp size, so those must not sway the choice.
static inline hipError_t hipliftChooseDevice(int *device, const hipliftDeviceProp *wanted) {
  hipDeviceProp_t hardware;
  if (!wanted)
    return hipChooseDevice(device, (const hipDeviceProp_t *)wanted);
  __builtin_memcpy(&hardware, wanted, sizeof hardware);
  hardware.major = hardware.minor = hardware.warpSize = 0;
  return hipChooseDevice(device, &hardware);
}

#ifdef __cplusplus
extern "C++" {
// For a branch written for HIP, which would otherwise leave the added fields unset. As a template
// it loses to HIP's function wherever that fits as well.
template <class = void>
static inline hipError_t hipGetDeviceProperties(hipliftDeviceProp *properties, int device) {
  return hipliftGetHardwareProperties(properties, device);
}
}
#endif

#pragma pop_macro("hipliftWarpSize")
#endif
