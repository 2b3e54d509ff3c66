// Runs a kernel in which every thread makes the same series of checks, and prints a digest of each.
#ifndef WARP_TEST_H
#define WARP_TEST_H

#include "recorded.h"

enum { MAX_CHECKS = 160, MAX_THREADS = 512, MAX_LABEL = 60 };

struct Results {
  const char *labels[MAX_CHECKS]; // In the device's memory.
  char texts[MAX_CHECKS][MAX_LABEL];
  uint64_t hashes[MAX_CHECKS][MAX_THREADS];
};

__device__ inline unsigned thread_number() {
  const unsigned in_block = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  return blockIdx.x * blockDim.x * blockDim.y * blockDim.z + in_block;
}

// A value of this thread's own. Reals are exact, and still round when they are summed.
template <class T> __device__ inline T own(unsigned seed = 0) {
  const uint64_t bits = random_bits(thread_number() * 64 + seed);
  return T(0.5) > T(0) ? T(int(bits)) / T(1 << (bits >> 60)) : T(bits);
}

__device__ __attribute__((noinline)) void add_result(Results *results, int check, const char *label,
                                                     uint64_t bits) {
  uint64_t &hash = results->hashes[check][thread_number()];
  hash = random_bits(hash ^ bits);
  results->labels[check] = label;
}

__global__ void fetch_labels(Results *results) {
  const char *label = results->labels[threadIdx.x];
  for (int i = 0; label && i < MAX_LABEL - 1 && label[i]; i++)
    results->texts[threadIdx.x][i] = label[i];
}

// A check that a thread makes several times, in a loop or a template, still gives one digest.
#define CHECK(label, ...) add_result(results, __COUNTER__, label, to_bits(__VA_ARGS__))

inline void run(const char *name, void (*kernel)(Results *), dim3 block, unsigned blocks = 1,
                bool cooperative = false) {
  Results *results = allocate<Results>(1);
  void *arguments[] = {&results};
  if (cooperative)
    require(cudaLaunchCooperativeKernel((void *)kernel, blocks, block, arguments, 0, 0));
  else
    kernel<<<blocks, block>>>(results);
  fetch_labels<<<1, MAX_CHECKS>>>(results);
  finish();
  printf("%s, %u threads\n", name, block.x * block.y * block.z);
  for (int check = 0; check < MAX_CHECKS; check++)
    if (results->labels[check])
      print_digest(results->texts[check], results->hashes[check], MAX_THREADS);
}

#endif
