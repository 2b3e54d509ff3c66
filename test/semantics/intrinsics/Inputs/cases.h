// Evaluates a list of expressions on many operands, and prints a digest for each.
//
// A program defines CASES(X) to apply X to each expression, and OPERANDS to declare what they use
// from `in`, an Operands. It then includes this file and calls run_cases().
#include "recorded.h"

enum { INPUT_COUNT = 2048 };

struct Operands {
  uint64_t integer[3], f64[3];
  uint32_t f32[3], f16[3], bf16[3]; // The last two hold pairs.
};

// Every fourth random number ends in zeros, to make ties and exact results.
static uint64_t operand_bits(unsigned index, unsigned operand, unsigned size, unsigned fraction) {
  const uint64_t bits = sample_bits(index, operand, size, fraction);
  if (index < EDGE_COUNT * EDGE_COUNT || index % 8 < 6)
    return bits;
  const unsigned zeros = random_bits(index + operand) % (fraction ? fraction + 1 : size);
  return fraction || index % 2 ? bits >> zeros << zeros : bits >> zeros;
}

static uint32_t pair_bits(unsigned index, unsigned operand, unsigned fraction) {
  const uint32_t high = uint32_t(operand_bits(index * 5 % INPUT_COUNT, operand, 16, fraction));
  return high << 16 | uint16_t(operand_bits(index, operand, 16, fraction));
}

static Operands make_operands(unsigned index) {
  Operands in;
  for (unsigned k = 0; k < 3; k++) {
    in.integer[k] = operand_bits(index, k, 64, 0);
    in.f64[k] = operand_bits(index, k, 64, 52);
    in.f32[k] = uint32_t(operand_bits(index, k, 32, 23));
    in.f16[k] = pair_bits(index, k, 10);
    in.bf16[k] = pair_bits(index, k, 7);
  }
  return in;
}

// Unless a program says more, a result counts bit for bit, but for the payload of a NaN.
template <class T> __host__ __device__ uint64_t result_bits(T value) { return to_bits(value); }
__host__ __device__ inline uint64_t result_bits(float value) { return to_canonical_bits(value); }
__host__ __device__ inline uint64_t result_bits(double value) { return to_canonical_bits(value); }

#define EVALUATE(...) results[INPUT_COUNT * next++ + index] = result_bits(__VA_ARGS__);
#define LABEL(...) #__VA_ARGS__,

__global__ void evaluate(const Operands *operands, uint64_t *results) {
  const unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  const Operands in = operands[index];
  unsigned next = 0;
  OPERANDS
  CASES(EVALUATE)
}

// Labels leave out blanks, and the prefixes that translation changes.
static void print_case(const char *label, const uint64_t *results) {
  static const char *const prefixes[] = {"__nv_", "__NV_", "__hip_", "__HIP_", "hiplift_", "__builtin_",
                                         "__", "cuda", "hip"};
  char text[200], *end = text;
  while (*label) {
    for (const char *prefix : prefixes)
      if (strncmp(label, prefix, strlen(prefix)) == 0)
        label += strlen(prefix);
    if (*label != ' ')
      *end++ = *label;
    label++;
  }
  *end = 0;
  print_digest(text, results, INPUT_COUNT);
}

static void run_cases() {
  static const char *const labels[] = {CASES(LABEL)};
  const unsigned count = sizeof labels / sizeof *labels;
  Operands *operands = allocate<Operands>(INPUT_COUNT);
  uint64_t *results = allocate<uint64_t>(count * INPUT_COUNT);
  for (unsigned i = 0; i < INPUT_COUNT; i++)
    operands[i] = make_operands(i);
  evaluate<<<INPUT_COUNT / 64, 64>>>(operands, results);
  finish();
  for (unsigned i = 0; i < count; i++)
    print_case(labels[i], results + i * INPUT_COUNT);
}
