// The AMDGPU intrinsics that read other lanes. An `i1` argument arrives with its upper bits unset.
#include "wavesim.h"

#include <string.h>

enum { NO_LANE = MAX_WAVE_SIZE };

// Publishes a value, and returns once every active lane has. A wait comes before each exchange, so
// no lane can overwrite its value while another still reads it.
static const uint64_t *exchange(uint64_t value) {
  self->wave->values[self->index] = value;
  yield();
  return self->wave->values;
}

static bool is_active(unsigned index) { return index < NO_LANE && self->wave->active >> index & 1; }

static uint64_t read_or(uint64_t value, unsigned source, uint64_t if_inactive) {
  const uint64_t *values = exchange(value);
  return is_active(source) ? values[source] : if_inactive;
}

void sim_wave_barrier(void) {}
uint64_t sim_read_exec(void) { return self->wave->active; }
uint32_t sim_read_exec_lo(void) { return (uint32_t)self->wave->active; }
uint32_t sim_read_exec_hi(void) { return (uint32_t)(self->wave->active >> 32); }

uint64_t sim_ballot_i64(unsigned vote) {
  const uint64_t *values = exchange(vote & 1);
  uint64_t votes = 0;
  for (uint64_t left = self->wave->active; left; left &= left - 1)
    votes |= values[__builtin_ctzll(left)] << __builtin_ctzll(left);
  return votes;
}

uint32_t sim_ballot_i32(unsigned vote) { return (uint32_t)sim_ballot_i64(vote); }

// The optimiser moves conversions across these two, so they come in every type.
#define DEFINE_READS(suffix, Type)                                                                 \
  Type sim_readlane_##suffix(Type value, unsigned source) {                                        \
    uint64_t bits = 0;                                                                             \
    memcpy(&bits, &value, sizeof value);                                                           \
    bits = read_or(bits, source % wave_size(), 0);                                                 \
    memcpy(&value, &bits, sizeof value);                                                           \
    return value;                                                                                  \
  }                                                                                                \
  Type sim_readfirstlane_##suffix(Type value) {                                                    \
    return sim_readlane_##suffix(value, __builtin_ctzll(self->wave->active));                      \
  }
DEFINE_READS(i16, uint16_t)
DEFINE_READS(i32, uint32_t)
DEFINE_READS(i64, uint64_t)
DEFINE_READS(p0, uintptr_t)
DEFINE_READS(f32, float)
DEFINE_READS(f64, double)
// These travel in the low bits of a vector register, as a float does.
DEFINE_READS(f16, float)
DEFINE_READS(bf16, float)
DEFINE_READS(v2f16, float)
DEFINE_READS(v2bf16, float)
DEFINE_READS(v2i16, float)

uint32_t sim_ds_bpermute(unsigned address, uint32_t value) {
  return sim_readlane_i32(value, address / 4);
}

uint32_t sim_ds_permute(unsigned address, uint32_t value) {
  const uint64_t *values = exchange((uint64_t)(address / 4 % wave_size()) << 32 | value);
  uint32_t result = 0;
  for (unsigned i = 0; i < wave_size(); i++)
    if (is_active(i) && values[i] >> 32 == self->index)
      result = (uint32_t)values[i];
  return result;
}

static unsigned select_in_quad(unsigned selectors) {
  return (self->index & ~3U) | (selectors >> 2 * (self->index & 3) & 3);
}

uint32_t sim_ds_swizzle(uint32_t value, unsigned pattern) {
  if (pattern >= 0xc000)
    stop("ds_swizzle's rotate and FFT modes are not simulated");
  const unsigned masked = ((self->index & pattern) | pattern >> 5) ^ pattern >> 10;
  return read_or(
      value, pattern & 0x8000 ? select_in_quad(pattern) : (self->index & 32) | (masked & 31), 0);
}

// Returns the lane that a DPP control code reads, or NO_LANE. A row is 16 lanes.
static unsigned find_dpp_source(unsigned control) {
  const unsigned index = self->index, row = index & ~15U, column = index & 15, n = control & 15;
  if (control < 0x100)
    return select_in_quad(control);
  switch (control >= 0x130 && control < 0x150 ? control : control & ~15U) {
  case 0x100: // row_shl
    return column + n < 16 ? index + n : NO_LANE;
  case 0x110: // row_shr
    return column >= n ? index - n : NO_LANE;
  case 0x120: // row_ror
    return row | ((column - n) & 15);
  case 0x130: // wave_shl
    return index + 1;
  case 0x138: // wave_shr
    return index ? index - 1 : NO_LANE;
  case 0x140: // row_mirror
    return index ^ 15;
  case 0x141: // row_half_mirror
    return index ^ 7;
  case 0x142: // row_bcast:15
    return row ? row - 1 : NO_LANE;
  case 0x143: // row_bcast:31
    return index >= 32 ? 31 : NO_LANE;
  case 0x150: // row_share
    return row | n;
  case 0x160: // row_xmask
    return index ^ n;
  default:
    stop("a DPP control code is not simulated");
  }
}

uint32_t sim_update_dpp_i32(uint32_t old, uint32_t value, unsigned control, unsigned rows,
                            unsigned banks, unsigned zero_if_absent) {
  const uint32_t moved = read_or(value, find_dpp_source(control), zero_if_absent & 1 ? 0 : old);
  return rows >> self->index / 16 & banks >> self->index / 4 % 4 & 1 ? moved : old;
}

uint32_t sim_mov_dpp_i32(uint32_t value, unsigned control, unsigned rows, unsigned banks,
                         unsigned zero_if_absent) {
  return sim_update_dpp_i32(0, value, control, rows, banks, zero_if_absent);
}

uint32_t sim_permlanex16_i32(uint32_t old, uint32_t value, uint32_t low, uint32_t high,
                             unsigned fetch_inactive, unsigned zero_if_absent) {
  const unsigned column = ((uint64_t)high << 32 | low) >> 4 * (self->index & 15) & 15;
  return read_or(value, ((self->index & ~15U) ^ 16) | column, zero_if_absent & 1 ? 0 : old);
}
