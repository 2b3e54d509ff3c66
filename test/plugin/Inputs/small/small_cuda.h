// Declares the names of small.rules, for a compile that the plugin observes.
#pragma clang system_header
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define CUDA_MISSING 1
__attribute__((host, device)) int cudaGood(), cudaNeedy(), cudaOld(), cudaMissing();
