// Finds where each lexical element ends. The scanner and the lexer share these.
// Each function takes the element's first byte, and never reads at or after `end`.
#ifndef HIPLIFT_ENGINE_SKIP_H
#define HIPLIFT_ENGINE_SKIP_H

#include "lexer.h"

// In this order: the classes from BYTE_DIGIT on continue an identifier.
enum { BYTE_PLAIN, BYTE_SLASH, BYTE_QUOTE, BYTE_HASH, BYTE_LESS, BYTE_DIGIT, BYTE_LETTER };
extern const unsigned char byte_classes[256];

static inline unsigned class_of(char c) { return byte_classes[(unsigned char)c]; }
static inline bool is_word_byte(char c) { return class_of(c) >= BYTE_DIGIT; }
static inline bool is_line_end(char c) { return c == '\n' || c == '\r'; }
static inline bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }
static inline bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
static inline bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

static inline const char *skip_word(const char *p, const char *end) {
  while (p < end && is_word_byte(*p))
    p++;
  return p;
}

static inline const char *skip_blanks(const char *p, const char *end) {
  while (p < end && is_blank(*p))
    p++;
  return p;
}

// Skips one LF, CR or CRLF.
static inline const char *skip_line_end(const char *p, const char *end) {
  return p + 1 + (*p == '\r' && p + 1 < end && p[1] == '\n');
}

static inline const char *skip_byte_order_mark(const char *p, const char *end) {
  return end - p >= 3 && memcmp(p, "\xef\xbb\xbf", 3) == 0 ? p + 3 : p;
}

// Returns the next LF or CR, or `end`.
const char *find_line_end(const char *p, const char *end);
// Skips a backslash and the line end after it, or returns `p` if there is none.
const char *skip_splice(const char *p, const char *end);
// skip_word() for an identifier that may have splices in its middle.
const char *skip_spliced_word(const char *p, const char *end);
const char *skip_number(const char *p, const char *end);
// Skips a string or character literal. One that is not closed ends with its line, as in Clang.
const char *skip_quoted(const char *p, const char *end);
// Skips a comment. Returns `p` if none starts there, and NULL if it never closes.
const char *skip_comment(const char *p, const char *end);
// Given a word, skips the literal that it is the prefix of, raw or not. Returns the word's end if
// there is none, and NULL if a raw string never closes.
const char *skip_prefixed_literal(slice word, const char *end);

#endif
