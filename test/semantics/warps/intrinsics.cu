// Shuffles, votes, matches and reductions: in whole warps, in blocks whose rows are not warps, and
// with masks that name threads which have exited or were never launched.
// RUN: %recorded %s
#include "warp_test.h"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

constexpr unsigned ALL = 0xffffffff;

template <class T> __device__ void shuffle_type(Results *results, T value) {
  CHECK("types: index", __shfl_sync(ALL, value, 5));
  CHECK("types: up", __shfl_up_sync(ALL, value, 3));
  CHECK("types: down", __shfl_down_sync(ALL, value, 7));
  CHECK("types: xor", __shfl_xor_sync(ALL, value, 21));
  CHECK("types: size", sizeof(__shfl_sync(ALL, value, 0)));
}

__global__ void shuffles(Results *results) {
  shuffle_type(results, own<char>());
  shuffle_type(results, own<unsigned short>());
  shuffle_type(results, own<unsigned>());
  shuffle_type(results, own<long>());
  shuffle_type(results, own<unsigned long long>());
  shuffle_type(results, own<float>());
  shuffle_type(results, own<double>());
  shuffle_type(results, from_bits<__half>(own<int>() & 0xbfff));
  shuffle_type(results, from_bits<__half2>(own<int>() & 0xbfffbfff));
  shuffle_type(results, from_bits<__nv_bfloat16>(own<int>() & 0xbfff));
  shuffle_type(results, from_bits<__nv_bfloat162>(own<int>() & 0xbfffbfff));
  const int value = own<int>();
  for (int width = 1; width <= warpSize; width *= 2) {
    // The last operands differ from lane to lane.
    for (int turn = -3; turn < 75; turn++) {
      const int operand = turn < 70 ? turn : own<short>(turn);
      CHECK("operands: index", __shfl_sync(ALL, value, operand, width));
      CHECK("operands: up", __shfl_up_sync(ALL, value, operand, width));
      CHECK("operands: down", __shfl_down_sync(ALL, value, operand, width));
      CHECK("operands: xor", __shfl_xor_sync(ALL, value, operand, width));
    }
  }
  int set_by_first;
  if (thread_number() % 32 == 0)
    set_by_first =
        atomicAdd(reinterpret_cast<int *>(results->hashes[MAX_CHECKS - 1]) + thread_number(), 1) +
        value;
  CHECK("unset in other lanes", __shfl_sync(ALL, set_by_first, 0));
}

__device__ void vote(Results *results, unsigned mask) {
  const unsigned warp = thread_number() / 32;
  for (int turn = 0; turn < 4; turn++) {
    const int yes = turn == 0   ? warp % 2 * 256
                    : turn == 1 ? thread_number() != 33
                                : own<int>(turn) % 3;
    CHECK("ballot", __ballot_sync(mask, yes));
    CHECK("any", __any_sync(mask, yes));
    CHECK("all", __all_sync(mask, yes));
    CHECK("uni", __uni_sync(mask, yes));
    CHECK("match any", __match_any_sync(mask, yes));
    CHECK("match any, high word", __match_any_sync(mask, (long long)yes << 40));
    const float real = from_bits<float>(yes == 0 ? 0 : yes == 1 ? 0x7fc00000 : 0x80000000);
    CHECK("match any, NaN and zeros", __match_any_sync(mask, real));
    int equal;
    CHECK("match all", __match_all_sync(mask, double(yes), &equal));
    CHECK("match all, flag", equal);
  }
}

__device__ void reduce(Results *results, unsigned mask) {
  CHECK("add", __reduce_add_sync(mask, own<int>()));
  CHECK("add, unsigned", __reduce_add_sync(mask, own<unsigned>()));
  CHECK("min", __reduce_min_sync(mask, own<int>()));
  CHECK("min, unsigned", __reduce_min_sync(mask, own<unsigned>()));
  CHECK("max", __reduce_max_sync(mask, own<int>()));
  CHECK("max, unsigned", __reduce_max_sync(mask, own<unsigned>()));
  CHECK("and", __reduce_and_sync(mask, own<unsigned>() | own<unsigned>(1) | own<unsigned>(2) |
                                           own<unsigned>(3)));
  CHECK("or", __reduce_or_sync(mask, 1U << own<unsigned>() % 32));
  CHECK("xor", __reduce_xor_sync(mask, own<unsigned>()));
}

__global__ void full_masks(Results *results) {
  CHECK("active", __activemask());
  CHECK("warp", int(thread_number()) / warpSize - 1);
  vote(results, ALL);
  reduce(results, ALL);
}

__global__ void some_exited(Results *results) {
  if (own<unsigned>(9) % 4 == 0)
    return;
  vote(results, ALL);
  reduce(results, ALL);
}

// Each warp is cut into scattered groups, which all make the same calls with their own masks.
__global__ void several_masks(Results *results) {
  const unsigned mask = __match_any_sync(ALL, own<unsigned>(9) % 3);
  vote(results, mask);
  reduce(results, mask);
  CHECK("leader", __shfl_sync(mask, own<int>(), __ffs(mask) - 1));
}

__global__ void through_shared_memory(Results *results) {
  __shared__ int cells[96];
  const unsigned self = thread_number(), inside = __ballot_sync(ALL, self % 32 < 20);
  cells[self] = own<int>();
  __syncwarp();
  CHECK("after syncwarp", cells[self ^ 31]);
  __syncwarp(ALL);
  if (self % 32 < 20) {
    cells[self] = own<int>(1);
    __syncwarp(inside);
    CHECK("after a masked syncwarp", cells[self ^ 3]);
    CHECK("ballot in a branch", __ballot_sync(inside, self % 3));
  }
}

// CUDA does not define what a shuffle reads from an absent lane, but sums like this count on zero.
__global__ void short_warp(Results *results) {
  unsigned sum = own<unsigned>();
  for (int step = warpSize / 2; step; step /= 2)
    sum += __shfl_down_sync(ALL, sum, step);
  CHECK("sum", sum);
}

int main() {
  run("shuffles", shuffles, dim3(12, 4, 2));
  run("full masks", full_masks, 128);
  run("full masks", full_masks, dim3(7, 5, 3));
  run("some exited", some_exited, 96);
  run("several masks", several_masks, 128);
  run("shared memory", through_shared_memory, 96);
  run("short warp", short_warp, 107);
}
