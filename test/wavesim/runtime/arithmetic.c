// The AMDGPU intrinsics that compute within one lane. Those that the GPU only approximates are
// rounded correctly here, so a test must allow for their last bits.
#include "wavesim.h"

#include <fenv.h>
#include <math.h>
#include <string.h>

// The GPU's single-precision approximations treat denormal operands and results as zero.
static float flush(float x) { return fpclassify(x) == FP_SUBNORMAL ? copysignf(0, x) : x; }

float sim_rcp_f32(float x) { return flush(1 / flush(x)); }
float sim_rsq_f32(float x) { return (float)(1 / sqrt((double)flush(x))); }
float sim_sqrt_f32(float x) { return sqrtf(flush(x)); }
float sim_log_f32(float x) { return log2f(flush(x)); }
float sim_exp2_f32(float x) { return flush(exp2f(x)); }
double sim_rcp_f64(double x) { return 1 / x; }
double sim_rsq_f64(double x) { return 1 / sqrt(x); }

float sim_fmed3_f32(float a, float b, float c) {
  if (isnan(a) || isnan(b) || isnan(c))
    return fminf(fminf(a, b), c);
  return fmaxf(fminf(a, b), fminf(fmaxf(a, b), c));
}

// The device library writes only the rounding fields of the mode register.
void sim_s_setreg(unsigned field, unsigned value) {
  static const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  if ((field & 63) != 1 || (field >> 6 & 31) > 2)
    stop("a hardware register is not simulated");
  fesetround(modes[value & 3]);
}

uint32_t sim_perm(uint32_t high, uint32_t low, uint32_t selectors) {
  const uint64_t bytes = (uint64_t)high << 32 | low;
  uint32_t result = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const unsigned selector = selectors >> shift & 255;
    uint64_t byte = selector > 12 ? 255 : 0;
    if (selector < 8)
      byte = bytes >> 8 * selector & 255;
    else if (selector < 12)
      byte = (bytes >> (16 * (selector - 8) + 15) & 1) * 255;
    result |= (uint32_t)byte << shift;
  }
  return result;
}

uint32_t sim_alignbyte(uint32_t high, uint32_t low, unsigned count) {
  return (uint32_t)(((uint64_t)high << 32 | low) >> 8 * (count & 3));
}

uint32_t sim_ubfe_i32(uint32_t value, unsigned offset, unsigned width) {
  return value >> (offset & 31) & ((1U << (width & 31)) - 1);
}

int32_t sim_sbfe_i32(int32_t value, unsigned offset, unsigned width) {
  const unsigned unused = 32 - (width & 31);
  return unused == 32 ? 0 : (int32_t)((uint32_t)(value >> (offset & 31)) << unused) >> unused;
}

// LLVM calls this to round to bfloat16, which it returns in the low bits of a float's register.
// libgcc has it only from version 13.
float __truncsfbf2(float x) { // NOLINT(bugprone-reserved-identifier)
  uint32_t bits;
  memcpy(&bits, &x, sizeof bits);
  bits = isnan(x) ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  memcpy(&x, &bits, sizeof bits);
  return x;
}
