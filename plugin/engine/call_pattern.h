// The TEXT of a `call` row, taken apart.
#ifndef HIPLIFT_ENGINE_CALL_PATTERN_H
#define HIPLIFT_ENGINE_CALL_PATTERN_H

#include "table.h"

typedef struct call_pattern {
  slice callee;
  slice arguments[MAX_ARGUMENTS]; // Without a last `$N...`.
  size_t count;
  size_t required; // How many arguments a call must have.
  bool has_rest;
  size_t rest; // The N of `$N...`.
} call_pattern;

// Returns what is wrong with `text`, or NULL.
const char *parse_call_pattern(slice text, call_pattern *pattern);

// Finds the first `$N` in `text`. Returns an empty slice at its end if there is none.
slice find_placeholder(slice text, size_t *number);

#endif
