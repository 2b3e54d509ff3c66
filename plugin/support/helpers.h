// Puts the headers that translated code includes beside that code, so that it builds with -IOUT.
#ifndef HIPLIFT_SUPPORT_HELPERS_H
#define HIPLIFT_SUPPORT_HELPERS_H

#include "support/problem.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Copies `names`, such as a result's `helpers`, and every header of hiplift's that they include,
/// from `prefix`/include to `out`.
bool hiplift_copy_helpers(const char *prefix, const char *out, const char *const *names,
                          size_t count, hiplift_problem *problem);

#ifdef __cplusplus
}
#endif
#endif
