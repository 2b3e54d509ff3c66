// Translated warp code costs at most 10% more instructions than HIP written by hand for groups of 32.
// DEFINE: %{compile} = %retarget --cuda-device-only -O3 -S -o - %s
// RUN: %{compile} --offload-arch=gfx942 | %python %S/Inputs/compare_sizes.py warp_sum compact
// RUN: %{compile} --offload-arch=gfx1100 | %python %S/Inputs/compare_sizes.py warp_sum compact

extern "C" __global__ void warp_sum(const float *in, float *totals) {
  float sum = in[threadIdx.x];
  for (int step = warpSize / 2; step; step /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, step);
  if (threadIdx.x % warpSize == 0)
    totals[threadIdx.x / warpSize] = sum;
}

extern "C" __global__ void compact(const int *in, int *out, int *count) {
  const int value = in[threadIdx.x];
  const unsigned lane = threadIdx.x % 32, kept = __ballot_sync(0xffffffff, value > 0);
  int start = 0;
  if (lane == 0)
    start = atomicAdd(count, __popc(kept));
  start = __shfl_sync(0xffffffff, start, 0);
  if (value > 0)
    out[start + __popc(kept & ((1U << lane) - 1))] = value;
}

#ifdef __HIP__
extern "C" __global__ void warp_sum_by_hand(const float *in, float *totals) {
  float sum = in[threadIdx.x];
  for (int step = 16; step; step /= 2)
    sum += __shfl_down(sum, step, 32);
  if (threadIdx.x % 32 == 0)
    totals[threadIdx.x / 32] = sum;
}

extern "C" __global__ void compact_by_hand(const int *in, int *out, int *count) {
  const int value = in[threadIdx.x];
  const unsigned lane = threadIdx.x % 32;
  const unsigned kept = __ballot(value > 0) >> (warpSize == 64 ? threadIdx.x & 32 : 0);
  int start = 0;
  if (lane == 0)
    start = atomicAdd(count, __popc(kept));
  start = __shfl(start, 0, 32);
  if (value > 0)
    out[start + __popc(kept & ((1U << lane) - 1))] = value;
}
#endif
