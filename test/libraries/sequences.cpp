// The device generators give cuRAND's numbers. Both libraries' engines also compile for the host,
// so the real cuRAND headers are the oracle.
//
// RUN: %clangxx -w -isystem %cuda_root/include -isystem %cuda_root/include/cccl %s -o %t.cuda
// RUN: %t.cuda > %t.expected
// RUN: FileCheck %s < %t.expected
// DEFINE: %{compare} = %clangxx -w -D__HIP_PLATFORM_AMD__ -isystem %rocm_root/include \
// DEFINE:   -I %build/include %t.cpp -o %t && %t | diff %t.expected -
// RUN: %hiplift %s > %t.cpp && %{compare}
// RUN: %hiplift --roc %s > %t.cpp && %{compare}
//
// CHECK-COUNT-100: {{[0-9]}}
#define QUALIFIERS static inline
#include <cuda_runtime.h>
#include <curand_kernel.h>
#include <stdio.h>

template <class State> void print_draws(State *state) {
  for (int i = 0; i < 4; i++)
    printf("%a\n", curand_uniform(state));
  for (int i = 0; i < 4; i++)
    printf("%.12f\n", curand_uniform_double(state));
  // The two libraries round the transform differently.
  for (int i = 0; i < 4; i++)
    printf("%.3f\n", curand_normal(state));
  for (int i = 0; i < 4; i++)
    printf("%.3f\n", curand_normal_double(state));
  for (int i = 0; i < 4; i++)
    printf("%llu\n", (unsigned long long)curand(state));
}

template <class State> State print_sequence(unsigned long long seed) {
  State state;
  curand_init(seed, 3, 5, &state);
  print_draws(&state);
  skipahead(1000ULL, &state);
  print_draws(&state);
  return state;
}

int main() {
  const unsigned long long seeds[] = {0, 1234, 0xfedcba9876543210};
  for (unsigned long long seed : seeds) {
    print_sequence<curandState>(seed);
    print_sequence<curandStateMRG32k3a_t>(seed);
    auto philox = print_sequence<curandStatePhilox4_32_10_t>(seed);
    float4 floats = curand_uniform4(&philox);
    auto doubles = curand_uniform4_double(&philox);
    printf("%a %a %a %a\n", floats.x, floats.w, doubles.x, doubles.w);
  }

  unsigned long long directions[64];
  for (int i = 0; i < 64; i++)
    directions[i] = 0x9e3779b97f4a7c15 >> i;
  curandStateSobol64_t sobol;
  curand_init(directions, 5, &sobol);
  for (int i = 0; i < 4; i++)
    printf("%llx\n", (unsigned long long)curand(&sobol));
}
