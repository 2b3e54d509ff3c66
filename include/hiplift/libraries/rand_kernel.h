// Makes the device generators give the numbers that cuRAND gives for the same seed.
//
// The engines are the same, but rocRAND seeds them, and scales their output, in its own way. These
// overloads outrank rocRAND's, and hipRAND's functions reach them too.
#ifndef HIPLIFT_LIBRARIES_RAND_KERNEL_H
#define HIPLIFT_LIBRARIES_RAND_KERNEL_H
#if defined(__cplusplus) && defined(__clang__) && __has_include(<rocrand/rocrand_kernel.h>)
extern "C++" {

#include <stdio.h> // rocRAND's headers call printf without including it.

#include <hip/hip_runtime.h>
#include <rocrand/rocrand_kernel.h>

#define HIPLIFT_RAND_FUNCTION __forceinline__ __host__ __device__
#define HIPLIFT_RAND_OVERLOAD HIPLIFT_RAND_FUNCTION __attribute__((enable_if(true, "")))

namespace hiplift {

// Each library spreads a half of the seed as `(half ^ salt) * factor`. The factors are odd, so
// rocRAND's can be undone: these are cuRAND's, times the inverses of rocRAND's modulo 2^32.
HIPLIFT_RAND_FUNCTION unsigned long long convert_xorwow_seed(unsigned long long seed) {
  unsigned low = ((static_cast<unsigned>(seed) ^ 0xaad26b49U) * 2854427573U) ^ 0x2c7f967fU;
  unsigned high = ((static_cast<unsigned>(seed >> 32) ^ 0xf7dcefddU) * 337172935U) ^ 0xa03697cbU;
  return static_cast<unsigned long long>(high) << 32 | low;
}

// No rocRAND seed gives cuRAND's MRG32k3a state, which only a derived class may write.
struct seeded_mrg32k3a : rocrand_state_mrg32k3a {
  HIPLIFT_RAND_FUNCTION seeded_mrg32k3a(unsigned long long seed, unsigned long long subsequence,
                                        unsigned long long offset) {
    const unsigned long long halves[] = {seed ? (seed & 0xffffffffU) ^ 0x55555555U : 1,
                                         seed ? (seed >> 32) ^ 0xaaaaaaaaU : 1};
    for (int i = 0; i < 3; i++) {
      m_state.g1[i] = static_cast<unsigned>(halves[i % 2] * 12345 % ROCRAND_MRG32K3A_M1);
      m_state.g2[i] = static_cast<unsigned>(halves[1 - i % 2] * 12345 % ROCRAND_MRG32K3A_M2);
    }
    restart(subsequence, offset);
  }
};

// cuRAND takes the middle of a draw's interval, and rocRAND its upper end.
HIPLIFT_RAND_FUNCTION float scale_draw(unsigned draw) {
  const float step = 1.0F / 4294967296.0F;
  return static_cast<float>(draw) * step + step / 2;
}

HIPLIFT_RAND_FUNCTION double scale_draws(unsigned first, unsigned second) {
  const double step = 1.0 / (1ULL << 53);
  return static_cast<double>(first ^ static_cast<unsigned long long>(second) << 21) * step +
         step / 2;
}

} // namespace hiplift

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"

HIPLIFT_RAND_OVERLOAD void rocrand_init(unsigned long long seed, unsigned long long subsequence,
                                        unsigned long long offset, rocrand_state_xorwow *state) {
  *state = rocrand_state_xorwow(hiplift::convert_xorwow_seed(seed), subsequence, offset);
}

HIPLIFT_RAND_OVERLOAD void rocrand_init(unsigned long long seed, unsigned long long subsequence,
                                        unsigned long long offset, rocrand_state_mrg32k3a *state) {
  *state = hiplift::seeded_mrg32k3a(seed, subsequence, offset);
}

// MRG32k3a draws from 1 to its modulus, which these factors stretch to 32 bits and to (0, 1].
HIPLIFT_RAND_OVERLOAD unsigned rocrand(rocrand_state_mrg32k3a *state) {
  return static_cast<unsigned>(state->next() * 1.000000048662);
}

HIPLIFT_RAND_OVERLOAD double rocrand_uniform_double(rocrand_state_mrg32k3a *state) {
  return state->next() * 2.3283065498378288e-10;
}

HIPLIFT_RAND_OVERLOAD float rocrand_uniform(rocrand_state_mrg32k3a *state) {
  return static_cast<float>(rocrand_uniform_double(state));
}

HIPLIFT_RAND_OVERLOAD float rocrand_uniform(rocrand_state_xorwow *state) {
  return hiplift::scale_draw(rocrand(state));
}

HIPLIFT_RAND_OVERLOAD float rocrand_uniform(rocrand_state_philox4x32_10 *state) {
  return hiplift::scale_draw(rocrand(state));
}

HIPLIFT_RAND_OVERLOAD float4 rocrand_uniform4(rocrand_state_philox4x32_10 *state) {
  uint4 draws = rocrand4(state);
  return float4(hiplift::scale_draw(draws.x), hiplift::scale_draw(draws.y),
                hiplift::scale_draw(draws.z), hiplift::scale_draw(draws.w));
}

HIPLIFT_RAND_OVERLOAD double rocrand_uniform_double(rocrand_state_xorwow *state) {
  unsigned first = rocrand(state);
  return hiplift::scale_draws(first, rocrand(state));
}

// cuRAND spends one draw here, and rocRAND two.
HIPLIFT_RAND_OVERLOAD double rocrand_uniform_double(rocrand_state_philox4x32_10 *state) {
  return (rocrand(state) + 1.0) / (1ULL << 32);
}

HIPLIFT_RAND_OVERLOAD double2 rocrand_uniform_double2(rocrand_state_philox4x32_10 *state) {
  uint4 draws = rocrand4(state);
  return double2(hiplift::scale_draws(draws.x, draws.y), hiplift::scale_draws(draws.z, draws.w));
}

HIPLIFT_RAND_OVERLOAD double4 rocrand_uniform_double4(rocrand_state_philox4x32_10 *state) {
  double2 first = rocrand_uniform_double2(state);
  double2 second = rocrand_uniform_double2(state);
  return double4(first.x, first.y, second.x, second.y);
}

#pragma clang diagnostic pop

// hipRAND's own template cuts the 64-bit generators' numbers to 32 bits.
template <class State = struct hiprandStateSobol64>
HIPLIFT_RAND_FUNCTION unsigned long long hiprand(struct hiprandStateSobol64 *state) {
  return rocrand(static_cast<State *>(state));
}

template <class State = struct hiprandStateScrambledSobol64>
HIPLIFT_RAND_FUNCTION unsigned long long hiprand(struct hiprandStateScrambledSobol64 *state) {
  return rocrand(static_cast<State *>(state));
}

#undef HIPLIFT_RAND_OVERLOAD
#undef HIPLIFT_RAND_FUNCTION
}
#endif
#endif
