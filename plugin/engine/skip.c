#include "skip.h"

#include <stdint.h>

// Bytes above ASCII are letters, so that a UTF-8 or Latin-1 identifier stays whole.
#define CLASS(c)                                                                                   \
  (((c) | 32) >= 'a' && ((c) | 32) <= 'z') || (c) == '_' || (c) == '$' || (c) > 127 ? BYTE_LETTER  \
  : (c) >= '0' && (c) <= '9'                                                        ? BYTE_DIGIT   \
  : (c) == '"' || (c) == '\''                                                       ? BYTE_QUOTE   \
  : (c) == '/'                                                                      ? BYTE_SLASH   \
  : (c) == '#'                                                                      ? BYTE_HASH    \
  : (c) == '<'                                                                      ? BYTE_LESS    \
                                                                                    : BYTE_PLAIN
#define CLASS4(c) CLASS(c), CLASS((c) + 1), CLASS((c) + 2), CLASS((c) + 3)
#define CLASS16(c) CLASS4(c), CLASS4((c) + 4), CLASS4((c) + 8), CLASS4((c) + 12)
#define CLASS64(c) CLASS16(c), CLASS16((c) + 16), CLASS16((c) + 32), CLASS16((c) + 48)
const unsigned char byte_classes[256] = {CLASS64(0), CLASS64(64), CLASS64(128), CLASS64(192)};

enum { MAX_RAW_DELIMITER = 16 };

// Says whether any of eight bytes is CR or below.
static bool has_control_byte(const char *p) {
  const uint64_t ones = 0x0101010101010101U;
  uint64_t word;
  memcpy(&word, p, sizeof word);
  return (word - ones * ('\r' + 1)) & ~word & ones * 0x80;
}

const char *find_line_end(const char *p, const char *end) {
  for (; p < end; p++) {
    while (end - p > 8 && !has_control_byte(p))
      p += 8;
    if (is_line_end(*p))
      break;
  }
  return p;
}

const char *skip_splice(const char *p, const char *end) {
  if (p == end || *p != '\\')
    return p;
  const char *after = skip_blanks(p + 1, end);
  return after < end && is_line_end(*after) ? skip_line_end(after, end) : p;
}

const char *skip_spliced_word(const char *p, const char *end) {
  for (;;) {
    p = skip_word(p, end);
    const char *next = skip_splice(p, end);
    if (next == p || next == end || !is_word_byte(*next))
      return p;
    p = next;
  }
}

const char *skip_number(const char *p, const char *end) {
  for (p++; p < end; p++) {
    if (is_word_byte(*p) || *p == '.')
      continue;
    if (*p == '\'' && p + 1 < end && is_word_byte(p[1]))
      continue;
    if ((*p != '+' && *p != '-') || !strchr("eEpP", p[-1]))
      break;
  }
  return p;
}

const char *skip_quoted(const char *p, const char *end) {
  for (char quote = *p++; p < end && !is_line_end(*p);) {
    if (*p == quote)
      return p + 1;
    const char *spliced = skip_splice(p, end);
    p = spliced != p ? spliced : p + 1 + (*p == '\\' && p + 1 < end);
  }
  return p;
}

static const char *skip_line_comment(const char *p, const char *end) {
  for (;;) {
    const char *line_end = find_line_end(p, end);
    const char *last = line_end;
    while (last > p && is_blank(last[-1]))
      last--;
    if (line_end == end || last == p || last[-1] != '\\')
      return line_end;
    p = skip_line_end(line_end, end);
  }
}

// Searches for the slash, since banners are full of stars.
static const char *skip_block_comment(const char *body, const char *end) {
  for (const char *p = body; (p = memchr(p, '/', (size_t)(end - p))); p++)
    if (p > body && p[-1] == '*')
      return p + 1;
  return NULL;
}

const char *skip_comment(const char *p, const char *end) {
  if (end - p < 2 || *p != '/')
    return p;
  if (p[1] == '/')
    return skip_line_comment(p + 2, end);
  return p[1] == '*' ? skip_block_comment(p + 2, end) : p;
}

static const char *skip_raw_string(const char *quote, const char *end) {
  const char *open = quote + 1;
  while (open < end && open - quote <= MAX_RAW_DELIMITER && !strchr("() \\\t\r\n", *open))
    open++;
  if (open == end || *open != '(')
    return skip_quoted(quote, end);
  size_t length = (size_t)(open - quote - 1);
  for (const char *p = open; (p = memchr(p, ')', (size_t)(end - p))); p++)
    if ((size_t)(end - p) > length + 1 && memcmp(p + 1, quote + 1, length) == 0 &&
        p[length + 1] == '"')
      return p + length + 2;
  return NULL;
}

const char *skip_prefixed_literal(slice word, const char *end) {
  if (word.end == end || class_of(*word.end) != BYTE_QUOTE)
    return word.end;
  bool raw = word.end[-1] == 'R' && *word.end == '"';
  slice encoding = {word.begin, word.end - raw};
  if (slice_length(encoding) && !slice_is_any(encoding, "L u U u8"))
    return word.end;
  return raw ? skip_raw_string(word.end, end) : skip_quoted(word.end, end);
}
