// Runs many statements on the same edge and random inputs, and prints a digest for each.
// A program defines run_cases() with a line for each statement.
#include "recorded.h"

enum { SAMPLE_COUNT = 768, BLOCK_SIZE = 128, MAX_CASES = 320, LABEL_SIZE = 64 };

// One thread's inputs. The letters are PTX's constraints, with `g` for f16 and `b` for bf16; `gg`
// and `bb` are pairs, `n` is a count of bits, and `w` has about the size of an integer.
struct inputs {
  uint16_t h[3], g[3], b[3];
  uint32_t r[3], gg[3], bb[3], n[3];
  uint64_t l[3];
  float f[3], wf;
  double d[3], wd;
};

struct results {
  char label[LABEL_SIZE];
  uint64_t values[SAMPLE_COUNT];
};

__device__ __noinline__ results *keep(results *out, const char *label, uint64_t value) {
  const unsigned thread = blockIdx.x * BLOCK_SIZE + threadIdx.x;
  out->values[thread] = value;
  for (int i = 0; thread == 0 && label[i]; i++)
    out->label[i] = label[i];
  return out + 1;
}

// Makes all NaNs alike, in each half of `bits`.
__device__ inline uint32_t canonical_halves(uint32_t bits, uint32_t infinity) {
  const uint32_t low = bits & 0xffff, high = bits >> 16;
  return ((low & 0x7fff) > infinity ? 0xffff : low) | ((high & 0x7fff) > infinity ? 0xffff : high)
                                                          << 16;
}

// Each runs a statement that leaves its result in `x`. They also show that a translated statement
// can be a macro's argument.
#define CASE(Type, label, statement, bits)                                                         \
  do {                                                                                             \
    Type x;                                                                                        \
    statement;                                                                                     \
    out = keep(out, label, bits);                                                                  \
  } while (0)
#define H(label, statement) CASE(uint16_t, label, statement, x)
#define R(label, statement) CASE(uint32_t, label, statement, x)
#define L(label, statement) CASE(uint64_t, label, statement, x)
#define F(label, statement) CASE(float, label, statement, to_canonical_bits(x))
#define D(label, statement) CASE(double, label, statement, to_canonical_bits(x))
#define G(label, statement) CASE(uint16_t, label, statement, canonical_halves(x, 0x7c00))
#define B(label, statement) CASE(uint16_t, label, statement, canonical_halves(x, 0x7f80))
#define GG(label, statement) CASE(uint32_t, label, statement, canonical_halves(x, 0x7c00))
#define BB(label, statement) CASE(uint32_t, label, statement, canonical_halves(x, 0x7f80))

__device__ void run_cases(inputs i, results *out);

__global__ void kernel(const inputs *all, results *out) {
  run_cases(all[blockIdx.x * BLOCK_SIZE + threadIdx.x], out);
}

inline inputs make_inputs(unsigned index) {
  inputs i;
  for (unsigned k = 0; k < 3; k++) {
    const uint64_t bits = random_bits(index * 8ULL + k + 4);
    i.h[k] = sample<uint16_t>(index, k);
    i.r[k] = sample<uint32_t>(index, k);
    i.l[k] = sample<uint64_t>(index, k);
    i.f[k] = sample<float>(index, k);
    i.d[k] = sample<double>(index, k);
    i.g[k] = sample_bits(index, k, 16, 10);
    i.b[k] = sample_bits(index, k, 16, 7);
    i.gg[k] = i.g[k] | sample_bits(SAMPLE_COUNT - 1 - index, k, 16, 10) << 16;
    i.bb[k] = i.b[k] | sample_bits(SAMPLE_COUNT - 1 - index, k, 16, 7) << 16;
    i.n[k] = index % 8 ? bits % (index % 2 ? 34 : 70) : bits % 256;
  }
  const uint64_t bits = random_bits(index);
  i.wd =
      index < EDGE_COUNT ? i.d[0] : (int64_t)(i.l[0] >> 11 << 11) / (double)(1ULL << bits % 62) * 4;
  if (index % 4 == 3)
    i.wd = (int)(bits % 600) / 2.0 - 150; // Ties.
  i.wf = (float)i.wd;
  return i;
}

int main() {
  inputs *all = allocate<inputs>(SAMPLE_COUNT);
  results *out = allocate<results>(MAX_CASES + 1);
  for (unsigned index = 0; index < SAMPLE_COUNT; index++)
    all[index] = make_inputs(index);
  kernel<<<SAMPLE_COUNT / BLOCK_SIZE, BLOCK_SIZE>>>(all, out);
  finish();
  for (; *out->label; out++)
    print_digest(out->label, out->values, SAMPLE_COUNT);
}
