// --explain: describes a check, a CUDA name or a CUDA header.
#ifndef HIPLIFT_COMMAND_EXPLAIN_H
#define HIPLIFT_COMMAND_EXPLAIN_H

#include "hiplift.h"

/// Prints an error and returns false if `name` is unknown.
bool explain(const char *name, const hiplift_options *options);

#endif
