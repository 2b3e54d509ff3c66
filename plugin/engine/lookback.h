// Reads tokens backwards from where the scanner stands.
//
// Text cannot be lexed backwards by itself, so the scanner notes the last comments, literals and
// preprocessor lines that it has passed. That costs less than making a token of everything.
#ifndef HIPLIFT_ENGINE_LOOKBACK_H
#define HIPLIFT_ENGINE_LOOKBACK_H

#include "translation.h"

enum { OPAQUE_RING_SIZE = 64 };

typedef struct opaque_ring {
  token items[OPAQUE_RING_SIZE]; // A comment has the kind TOKEN_END.
  size_t count;
} opaque_ring;

static inline void note_opaque(opaque_ring *ring, token_kind kind, slice text) {
  ring->items[ring->count++ % OPAQUE_RING_SIZE] = (token){kind, text};
}

// A position in the source. Copy it to look further back.
typedef struct lookback {
  const opaque_ring *ring;
  const char *at, *start;
  size_t count; // Of the ring's items that may lie before `at`.
} lookback;

// In a preprocessor line, it stops at the start of the part being scanned.
lookback lookback_at(const translation *t, const char *p);
token previous_token(lookback *back);

static inline token peek_previous(lookback back) { return previous_token(&back); }
static inline token token_before(const translation *t, const char *p) {
  return peek_previous(lookback_at(t, p));
}

// Moves before the previous token if it is `text`.
static inline bool accept_previous(lookback *back, const char *text) {
  lookback earlier = *back;
  if (!token_is(previous_token(&earlier), text))
    return false;
  *back = earlier;
  return true;
}

// Moves before the `open` that matches a `close` which was passed, or that encloses the position.
// It gives up at the start of the statement, and after a few hundred tokens.
bool leave_brackets(lookback *back, char open, char close);

#endif
