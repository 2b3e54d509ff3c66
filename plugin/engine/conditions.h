// Evaluates a preprocessor condition as far as it speaks of HIP and of __CUDA_ARCH__.
//
// A world is one kind of compile, and a condition is evaluated in all of them at once.
#ifndef HIPLIFT_ENGINE_CONDITIONS_H
#define HIPLIFT_ENGINE_CONDITIONS_H

#include "translation.h"

#include <stdint.h>

typedef uint16_t worlds;
enum {
  WORLD_CUDA = 1,   // Any compile that is not HIP. Only HIP's macros have a known value here.
  WORLD_HOST = 2,   // HIP's host pass.
  WORLD_DEVICE = 4, // HIP's device pass. The bits above are that pass with another `cuda-arch`.
  HIP_WORLDS = WORLD_HOST | WORLD_DEVICE,
  ALL_WORLDS = UINT16_MAX,
};

// In a world that is in neither set, the value is unknown.
typedef struct truth {
  worlds always, never;
} truth;

static inline truth negate(truth value) { return (truth){value.never, value.always}; }
static inline unsigned arch_of(const hiplift_options *options) {
  return options->cuda_arch ? options->cuda_arch : HIPLIFT_DEFAULT_CUDA_ARCH;
}

truth evaluate_condition(translation *t, lexer lex);
truth evaluate_defined(translation *t, token macro);

// Returns the architecture of the world in `set` that is just below `arch`, or else above, or 0.
unsigned nearest_arch(worlds set, unsigned arch);

#endif
