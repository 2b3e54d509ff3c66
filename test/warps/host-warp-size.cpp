// A host file may have its own warpSize, beside the member of that name.
// RUN: %clangxx -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include -fplugin=%plugin -fsyntax-only %s
#include <cuda_runtime.h>

constexpr int warpSize = 16;
static_assert(warpSize == 16, "the file's own value counts");

int count_warps(const cudaDeviceProp &device) { return device.warpSize / warpSize; }
