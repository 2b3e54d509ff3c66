// Stands in for ROCm's header; see lit.local.cfg.
#pragma once
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
struct dim3 {
  dim3(unsigned = 1);
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
__host__ __device__ int hipGoodAndMuchLonger();
// Keeps hiplift's min and max, which need the real header, out.
#define HIPLIFT_MINMAX_H
