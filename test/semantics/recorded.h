// Inputs and output for recorded programs, alike under nvcc and after translation.
#ifndef RECORDED_H
#define RECORDED_H

#include <cuda_runtime.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Returns 64 well-mixed bits that depend only on `seed`.
__host__ __device__ inline uint64_t random_bits(uint64_t seed) {
  uint64_t x = (seed + 1) * 0x9e3779b97f4a7c15ULL;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ x >> 27) * 0x94d049bb133111ebULL;
  return x ^ x >> 31;
}

template <class T> __host__ __device__ inline T from_bits(uint64_t bits) {
  T value;
  memcpy(static_cast<void *>(&value), &bits, sizeof value);
  return value;
}

template <class T> __host__ __device__ inline uint64_t to_bits(T value) {
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof value);
  return bits;
}

// The same, with all NaNs alike: CUDA does not specify their signs and payloads.
template <class T> __host__ __device__ inline uint64_t to_canonical_bits(T value) {
  return value != value ? ~0ULL : to_bits(value);
}

enum { EDGE_COUNT = 16 };

// Returns the bits of a floating-point edge value: zero, one, the smallest and largest denormal,
// the smallest and largest normal, infinity and NaN, with both signs.
inline uint64_t real_edge(unsigned index, unsigned size, unsigned fraction_bits) {
  const uint64_t sign = 1ULL << (size - 1), normal = 1ULL << fraction_bits;
  const uint64_t infinity = sign - normal, one = infinity >> 1 & infinity;
  const uint64_t edges[] = {0,      one,          1,        normal - 1,
                            normal, infinity - 1, infinity, infinity | normal >> 1};
  return edges[index / 2] | (index % 2 ? sign : 0);
}

inline uint64_t integer_edge(unsigned index, unsigned size) {
  const uint64_t sign = 1ULL << (size - 1);
  const uint64_t edges[] = {0, 1, 31, 32, 0xff, sign - 1, 0x7f80ff017f80ff01, 0x8000ffff80007fff};
  return index % 2 ? ~edges[index / 2] : edges[index / 2];
}

// Returns the bits of input `index` for one operand of a function. The first 256 inputs pair every
// edge value of operand 0 with every one of operand 1. The rest are random, and every other real
// among them is of moderate size. `fraction_bits` is 0 for an integer, 10 for a half, 7 for a bf16.
inline uint64_t sample_bits(unsigned index, unsigned operand, unsigned size,
                            unsigned fraction_bits) {
  const uint64_t bits = random_bits(index * 8ULL + operand);
  if (index < EDGE_COUNT * EDGE_COUNT) {
    const unsigned edge = (operand == 0   ? index
                           : operand == 1 ? index / EDGE_COUNT
                                          : bits) %
                          EDGE_COUNT;
    return fraction_bits ? real_edge(edge, size, fraction_bits) : integer_edge(edge, size);
  }
  if (!fraction_bits || index % 2)
    return bits;
  const uint64_t one = real_edge(2, size, fraction_bits), binade = 1ULL << fraction_bits;
  return (bits >> 63 << (size - 1)) | (one - 8 * binade + bits % (16 * binade));
}

template <class T> inline T sample(unsigned index, unsigned operand = 0) {
  return from_bits<T>(sample_bits(index, operand, 8 * sizeof(T), 0));
}
template <> inline float sample<float>(unsigned index, unsigned operand) {
  return from_bits<float>(sample_bits(index, operand, 32, 23));
}
template <> inline double sample<double>(unsigned index, unsigned operand) {
  return from_bits<double>(sample_bits(index, operand, 64, 52));
}

inline void require(cudaError_t status) {
  if (status != cudaSuccess) {
    fprintf(stderr, "%s\n", cudaGetErrorString(status));
    exit(EXIT_FAILURE);
  }
}

// Waits for the kernels, and ends the program if one failed.
inline void finish() {
  require(cudaGetLastError());
  require(cudaDeviceSynchronize());
}

// Returns `count` zeroed values that both the host and the device can use.
template <class T> inline T *allocate(size_t count) {
  void *memory;
  require(cudaMallocManaged(&memory, count * sizeof(T)));
  return static_cast<T *>(memset(memory, 0, count * sizeof(T)));
}

template <class T> inline T *allocate_samples(unsigned count, unsigned operand = 0) {
  T *values = allocate<T>(count);
  for (unsigned i = 0; i < count; i++)
    values[i] = sample<T>(i, operand);
  return values;
}

// Prints one line with a hash of the values. To find which one differs, set RECORDED_VALUES to the
// start of the label, and it prints them all.
template <class T> inline void print_digest(const char *label, const T *values, size_t count) {
  const char *wanted = getenv("RECORDED_VALUES");
  const bool verbose = wanted && strncmp(label, wanted, strlen(wanted)) == 0;
  uint64_t hash = 0;
  for (size_t i = 0; i < count; i++) {
    hash = random_bits(hash ^ to_bits(values[i]));
    if (verbose)
      printf("%s [%zu] %llx\n", label, i, static_cast<unsigned long long>(to_bits(values[i])));
  }
  printf("%s %08x\n", label, static_cast<unsigned>(hash));
}

#endif
