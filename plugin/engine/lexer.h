// Tokens as slices of the source, for the rules that look around a name.
#ifndef HIPLIFT_ENGINE_LEXER_H
#define HIPLIFT_ENGINE_LEXER_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct slice {
  const char *begin, *end;
} slice;

typedef enum token_kind {
  TOKEN_END, // Of the input, or of the directive that the lexer is in.
  TOKEN_WORD,
  TOKEN_NUMBER,
  TOKEN_STRING, // With its prefix and quotes; raw strings too.
  TOKEN_CHARACTER,
  TOKEN_PUNCTUATOR, // One byte, or one of `::`, `->`, `##`, `&&`, `||` and `...`.
  TOKEN_DIRECTIVE,  // A whole preprocessor line met in ordinary code, without its line end.
} token_kind;

typedef struct token {
  token_kind kind;
  slice text;
} token;

// A position in the source. Copy it to look ahead.
typedef struct lexer {
  const char *at, *end;
  bool in_directive;
} lexer;

static inline size_t slice_length(slice s) { return (size_t)(s.end - s.begin); }
static inline slice slice_of(const char *text) { return (slice){text, text + strlen(text)}; }

static inline bool slices_equal(slice a, slice b) {
  return slice_length(a) == slice_length(b) &&
         (!a.begin || !b.begin || memcmp(a.begin, b.begin, slice_length(a)) == 0);
}

static inline bool slice_is(slice s, const char *text) { return slices_equal(s, slice_of(text)); }
static inline bool token_is(token t, const char *text) { return slice_is(t.text, text); }

static inline bool starts_with(slice s, const char *text) {
  return slice_length(s) >= strlen(text) && memcmp(s.begin, text, strlen(text)) == 0;
}

static inline bool ends_with(slice s, const char *text) {
  return slice_length(s) >= strlen(text) && memcmp(s.end - strlen(text), text, strlen(text)) == 0;
}

// Says whether `s` is one of `words`, which single spaces separate.
bool slice_is_any(slice s, const char *words);
static inline bool token_is_any(token t, const char *words) { return slice_is_any(t.text, words); }
bool slice_contains(slice s, const char *text);

// The two arguments of a "%.*s" conversion.
#define SLICE_ARGS(s) (int)slice_length(s), (s).begin

// Skips blanks, comments and line splices, and returns the token after them.
token next_token(lexer *lex);

// Returns the line end that closes the directive which `p` is in, or `end`.
const char *find_directive_end(const char *p, const char *end);

static inline token peek_token(lexer lex) { return next_token(&lex); }

// Moves past the next token if it is `text`.
static inline bool accept_token(lexer *lex, const char *text) {
  lexer ahead = *lex;
  if (!token_is(next_token(&ahead), text))
    return false;
  *lex = ahead;
  return true;
}

#endif
