// What nvcc accepts and Clang with HIP's headers does not.
// RUN: %translate %s | FileCheck --match-full-lines %s
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -fsyntax-only %s
__device__ unsigned sum(uint3 v) { return v.x + v.y; }
__device__ unsigned area(dim3 blockDim) { dim3 copy = blockDim; return copy.x; }
// CHECK: __device__ int HIPLIFT_PREFERRED __lane_id() { return threadIdx.x % 32; }
__device__ int __lane_id() { return threadIdx.x % 32; }

__global__ void indices(unsigned *out) {
  // CHECK: uint3 thread = hiplift_index(threadIdx), size = hiplift_index(blockDim);
  uint3 thread = threadIdx, size = blockDim;
  dim3 block = blockIdx;
  // CHECK: out[0] = sum(hiplift_index(blockIdx)) + area(hiplift_index(gridDim)) + __lane_id();
  out[0] = sum(blockIdx) + area(gridDim) + __lane_id();
  __shared__ dim3 shape;
  // CHECK: out[1] = thread.x + size.y + block.z + shape.x;
  register int unused;
#pragma unroll
  out[1] = thread.x + size.y + block.z + shape.x;
  // CHECK: #pragma unroll hipliftWarpSize
#pragma unroll warpSize
  for (int i = 0; i < 4; i++)
    assert(out[i]);
}

void launch(uint3 grid, dim3 blockDim) {
  // CHECK: indices<<<hiplift_shape(grid), blockDim>>>(nullptr);
  indices<<<grid, blockDim>>>(nullptr);
  // CHECK: indices<<<1, hiplift_shape(make_uint3(1, 2, 3))>>>(nullptr);
  indices<<<1, make_uint3(1, 2, 3)>>>(nullptr);
}

#ifdef __HIP__
#define gpuDeviceProp hipDeviceProp_t
#else
#define gpuDeviceProp cudaDeviceProp
#endif
// CHECK: int lanes(gpuDeviceProp *all, hipliftDeviceProp one) { return all[0].warpSize + one.hipliftWarpSize; }
int lanes(gpuDeviceProp *all, cudaDeviceProp one) { return all[0].warpSize + one.warpSize; }

// CHECK: #define ANYWHERE HIPLIFT_HOST_DEVICE inline
#ifndef __CUDA_ARCH__
#define ANYWHERE inline
// CHECK: #define TABLE const
#define TABLE const
#else
#define ANYWHERE __host__ __device__ inline
#define TABLE __device__ const
#endif
