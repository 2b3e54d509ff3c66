// The tokens of a template, and the test that tells PTX from other machines' assembly.
#ifndef HIPLIFT_ENGINE_PTX_TOKENS_H
#define HIPLIFT_ENGINE_PTX_TOKENS_H

#include "statement.h"

typedef enum ptx_token_kind {
  PTX_END,
  PTX_WORD,    // With its dots. `%%laneid` comes as `%laneid`.
  PTX_OPERAND, // `%0` or `%[name]`.
  PTX_NUMBER,
  PTX_PUNCTUATOR, // One byte, `<<` or `>>`.
} ptx_token_kind;

typedef struct ptx_token {
  ptx_token_kind kind;
  slice text;
} ptx_token;

// Removes blanks, comments and one token from the front of `rest`, and returns the token.
ptx_token next_ptx_token(slice *rest);

static inline ptx_token peek_ptx_token(slice rest) { return next_ptx_token(&rest); }

// Moves past the next token if it is `text`.
bool accept_ptx_token(slice *rest, const char *text);

// Removes the first dotted part from `name`, and returns it without the dot.
slice next_name_part(slice *name);

// Returns the first instruction or directive that only PTX has, or an empty slice.
slice find_ptx_name(slice template_text);

#endif
