#include "skip.h"
#include "state.h"

enum { MAX_LOOKBACK = 256 };

lookback lookback_at(const translation *t, const char *p) {
  return (lookback){&t->opaque, p, t->directive.begin ? t->directive.begin : t->source.begin,
                    t->opaque.count};
}

// Returns the last noted item that starts before the position, or NULL.
static const token *find_opaque(lookback *back) {
  for (; back->count && back->ring->count - back->count < OPAQUE_RING_SIZE; back->count--) {
    const token *item = &back->ring->items[(back->count - 1) % OPAQUE_RING_SIZE];
    if (item->text.begin < back->at)
      return item->text.begin >= back->start ? item : NULL;
  }
  return NULL;
}

static token read_backwards(const char *start, const char *end) {
  const char *p = end;
  while (p > start && is_word_byte(p[-1]))
    p--;
  if (p < end)
    return (token){class_of(*p) == BYTE_DIGIT ? TOKEN_NUMBER : TOKEN_WORD, {p, end}};
  if (ends_with((slice){start, end}, "..."))
    return (token){TOKEN_PUNCTUATOR, {end - 3, end}};
  bool pair = end - start > 1 && ((end[-1] == end[-2] && strchr(":#&|", end[-1])) ||
                                  (end[-2] == '-' && end[-1] == '>'));
  return (token){TOKEN_PUNCTUATOR, {end - 1 - pair, end}};
}

token previous_token(lookback *back) {
  for (;;) {
    const token *item = find_opaque(back);
    const char *floor = item ? item->text.end : back->start;
    const char *p = back->at;
    while (p > floor && (is_blank(p[-1]) || is_line_end(p[-1]) || p[-1] == '\\'))
      p--;
    token found = {TOKEN_END, point_at(back->start)};
    if (p > floor)
      found = read_backwards(floor, p);
    else if (item)
      found = *item;
    back->at = found.text.begin;
    if (found.kind != TOKEN_END || !item)
      return found;
  }
}

bool leave_brackets(lookback *back, char open, char close) {
  for (int depth = 1, left = MAX_LOOKBACK; left; left--) {
    token k = previous_token(back);
    if (k.kind == TOKEN_END || k.kind == TOKEN_DIRECTIVE)
      return false;
    if (k.kind != TOKEN_PUNCTUATOR || slice_length(k.text) != 1)
      continue;
    char c = *k.text.begin;
    if (c == ';' || c == '{' || c == '}')
      return false;
    depth += (c == close) - (c == open);
    if (!depth)
      return true;
  }
  return false;
}
