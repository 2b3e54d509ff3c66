// Whole algorithms of the kinds that programs build from warps, with the size of a warp taken from
// a literal, from `warpSize` and from the host.
// RUN: %recorded %s
#include "recorded.h"

enum { COUNT = 1000, THREADS = 160, BLOCKS = (COUNT + THREADS - 1) / THREADS };

struct Shape {
  int warpSize;
};

struct Tiling : Shape {
  __host__ __device__ int warps(int threads) const { return threads / warpSize; }
};

__device__ float sum_warp(float value) {
  for (int step = warpSize / 2; step > 0; step >>= 1)
    value += __shfl_xor_sync(0xffffffff, value, step);
  return value;
}

__global__ void sum_blocks(const int *in, float *sums, Tiling tiling) {
  __shared__ float partial[THREADS / 32];
  const int i = blockIdx.x * THREADS + threadIdx.x;
  const float in_warp = sum_warp(i < COUNT ? float(in[i]) : 0);
  if (threadIdx.x % warpSize == 0)
    partial[threadIdx.x / warpSize] = in_warp;
  __syncthreads();
  if (threadIdx.x < 32)
    sums[blockIdx.x] =
        sum_warp(int(threadIdx.x) < tiling.warps(THREADS) ? partial[threadIdx.x] : 0);
}

// Each warp fills its own part of the output, in a loop whose length differs between warps.
__global__ void compact_rows(const int *in, int *out) {
  const int lane = threadIdx.x & 31, warp = threadIdx.x >> 5, length = 50 + 31 * warp;
  int kept = 0;
  for (int first = 0; first < length; first += 32) {
    const unsigned inside = __ballot_sync(~0U, first + lane < length);
    if (first + lane >= length)
      break;
    const int value = in[warp * 200 + first + lane];
    const unsigned odd = __ballot_sync(inside, value & 1);
    if (value & 1)
      out[warp * 200 + kept + __popc(odd & ((1U << lane) - 1))] = value;
    kept += __popc(odd);
  }
}

__global__ void count_keys(const int *in, int *counts) {
  const int i = blockIdx.x * THREADS + threadIdx.x;
  if (i >= COUNT)
    return;
  const int key = in[i] & 7;
  const unsigned peers = __match_any_sync(__activemask(), key);
  if (__ffs(peers) - 1 == int(threadIdx.x % warpSize))
    atomicAdd(&counts[key], __popc(peers));
}

// The warps take their steps through shared memory, and the odd ones take fewer.
__global__ void scan_in_shared_memory(const int *in, unsigned *out) {
  __shared__ unsigned cells[THREADS];
  const unsigned self = threadIdx.x, width = self / 32 % 2 ? 8 : 32;
  cells[self] = in[self];
  for (unsigned step = 1; step < width; step *= 2) {
    __syncwarp();
    const unsigned other = self % width >= step ? cells[self - step] : 0;
    __syncwarp();
    cells[self] += other;
  }
  out[self] = cells[self];
}

int main() {
  cudaDeviceProp properties;
  int attribute;
  require(cudaGetDeviceProperties(&properties, 0));
  require(cudaDeviceGetAttribute(&attribute, cudaDevAttrWarpSize, 0));
  printf("warp size %d %d\n", properties.warpSize, attribute);

  Tiling tiling;
  tiling.warpSize = properties.warpSize;
  const int *in = allocate_samples<int>(COUNT);
  float *sums = allocate<float>(BLOCKS);
  int *kept = allocate<int>(COUNT), *counts = allocate<int>(8);
  unsigned *scanned = allocate<unsigned>(THREADS);
  sum_blocks<<<BLOCKS, THREADS>>>(in, sums, tiling);
  compact_rows<<<1, THREADS>>>(in, kept);
  count_keys<<<BLOCKS, THREADS>>>(in, counts);
  scan_in_shared_memory<<<1, THREADS>>>(in, scanned);
  finish();
  print_digest("sums", sums, BLOCKS);
  print_digest("compaction", kept, COUNT);
  print_digest("counts", counts, 8);
  print_digest("scan", scanned, THREADS);
}
