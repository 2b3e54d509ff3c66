// NOLINT and NOLINTNEXTLINE comments, as clang-tidy reads them.
#ifndef HIPLIFT_ENGINE_NOLINT_H
#define HIPLIFT_ENGINE_NOLINT_H

#include "lexer.h"

// Remembers the last line asked about, so that a long line is read once. Set only `text`.
typedef struct silencer {
  slice text, line;
  slice here, above; // The lists of checks that the two kinds of comment give, or {0}.
} silencer;

bool is_silenced(silencer *comments, const char *at, const char *check);

#endif
