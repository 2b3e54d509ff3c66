// Adds the numbers from 1 to 1,000 on the GPU. Like most CUDA, it takes a warp to be 32 threads.
#include <cstdio>
#include <cuda_runtime.h>

__global__ void sum(int count, int *total) {
  int number = blockIdx.x * blockDim.x + threadIdx.x + 1;
  int value = number <= count ? number : 0;
  for (int distance = 16; distance > 0; distance /= 2)
    value += __shfl_down_sync(0xffffffff, value, distance);
  if (threadIdx.x % 32 == 0)
    atomicAdd(total, value);
}

int main() {
  int *total, result = 0;
  cudaError_t error = cudaMalloc(&total, sizeof result);
  if (error == cudaSuccess)
    error = cudaMemset(total, 0, sizeof result);
  if (error == cudaSuccess) {
    sum<<<4, 256>>>(1000, total);
    error = cudaMemcpy(&result, total, sizeof result, cudaMemcpyDeviceToHost);
  }
  if (error != cudaSuccess) {
    std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
    return 1;
  }
  std::printf("%d\n", result);
}
