// What nvcc accepts and Clang does not, and names that become one.
// RUN: %recorded %s
#include "recorded.h"
#include <cuda.h>

struct Cell {
  int weight = 0;
};
struct Pair {
  __device__ Pair() : first(1) {}
  int first;
  Cell second;
};

template <class T> __device__ int pass_on(int value) {
  __shared__ T cells[32], one;
  cells[threadIdx.x].weight = value;
  if (threadIdx.x == 0)
    one.weight = 100;
  __syncthreads();
  auto read = [=] { return cells[31 - threadIdx.x].weight + one.weight; };
  return read();
}

// CUDA has no such overload, and HIP has.
__device__ float atomicMax(float *address, float value) { return *address + value + 0.5f; }

__global__ void share(int *out) {
  __shared__ Pair pair;
  register int lane = threadIdx.x;
  if (lane == 7)
    pair.first = 5, pair.second.weight = 6;
  __syncthreads();
  float one = 1;
  out[lane] = pass_on<Cell>(lane) + pair.first * pair.second.weight + int(2 * atomicMax(&one, 2.f));
}

static bool failed(CUresult status) { return status != CUDA_SUCCESS; }
static bool failed(cudaError_t status) { return status != cudaSuccess; }

#define CALL(name, ...) cuda##name(__VA_ARGS__)
#define COPY(kind) cudaMemcpy##kind

int main() {
  int *device, host[32];
  require(CALL(Malloc, &device, sizeof host));
  share << <1, 32 >> > (device);
  require(cudaMemcpy(host, device, sizeof host, COPY(DeviceToHost)));
  printf("%d %d\n", host[0], host[31]);
  printf("%d %d\n", failed(CUDA_ERROR_INVALID_VALUE), failed(CALL(Free, device)));
}
