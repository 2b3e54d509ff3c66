#include "scanner.h"
#include "rule_families.h"
#include "skip.h"

// `// hiplift: off` and `// hiplift: on`, or the same in a block comment.
static void read_fence(translation *t, slice comment) {
  const char *p = skip_blanks(comment.begin + 2, comment.end);
  if (!starts_with((slice){p, comment.end}, "hiplift:"))
    return;
  p = skip_blanks(p + strlen("hiplift:"), comment.end);
  slice word = {p, skip_word(p, comment.end)};
  if (slice_is_any(word, "on off"))
    t->fenced = slice_is(word, "off");
}

static const char *scan_slash(translation *t, const char *p, const char *end) {
  const char *after = skip_comment(p, end);
  if (!after)
    refuse(t, (slice){p, p + 2}, "a comment is never closed");
  if (after == p)
    return p + 1;
  note_opaque(&t->opaque, TOKEN_END, (slice){p, after});
  read_fence(t, (slice){p, after});
  return after;
}

static const char *scan_literal(translation *t, slice literal, char quote) {
  if (quote == '"' && !is_left_alone(t))
    inspect_string(t, literal);
  note_opaque(&t->opaque, quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER, literal);
  return literal.end;
}

static bool may_be_known(const rulebook *book, slice word) {
  uint32_t key = filter_key(word);
  return passes_filter(&book->tables[0], key) ||
         (book->table_count > 1 && passes_filter(&book->tables[1], key));
}

// A backslash and a line end may stand in the middle of an identifier.
static const char *scan_spliced_word(translation *t, slice word, const char *end) {
  text_buffer joined = {0};

  word.end = skip_spliced_word(word.begin, end);
  for (const char *p = word.begin, *next; p < word.end; p = skip_splice(next, word.end)) {
    next = skip_word(p, word.end);
    append_slice(t, &joined, (slice){p, next});
  }
  return is_left_alone(t)
             ? word.end
             : translate_word(t, word, (slice){joined.data, joined.data + joined.length});
}

static const char *scan_word(translation *t, const char *p, const char *end) {
  slice word = {p, skip_word(p + 1, end)};
  if (word.end < end && class_of(*word.end) == BYTE_QUOTE) {
    const char *after = skip_prefixed_literal(word, end);
    if (!after)
      refuse(t, word, "a raw string is never closed");
    if (after != word.end)
      return scan_literal(t, (slice){p, after}, *word.end);
  } else if (word.end < end && *word.end == '\\') {
    return scan_spliced_word(t, word, end);
  }
  if (!may_be_known(&t->book, word) || is_left_alone(t))
    return word.end;
  return translate_word(t, word, word);
}

static bool starts_line(const translation *t, const char *p) {
  const token *last = &t->opaque.items[(t->opaque.count - 1) % OPAQUE_RING_SIZE];
  if (t->opaque.count && last->kind == TOKEN_END && last->text.end <= p &&
      skip_blanks(last->text.end, p) == p)
    p = last->text.begin;
  while (p > t->source.begin && is_blank(p[-1]))
    p--;
  return p == t->source.begin || is_line_end(p[-1]);
}

static const char *scan_hash(translation *t, const char *p, const char *end) {
  if (!t->directive.begin)
    return starts_line(t, p) ? translate_directive(t, p, end) : p + 1;
  if (p + 1 == end || p[1] != '#')
    return p + 1;
  if (!is_left_alone(t))
    follow_paste(t, p);
  return p + 2;
}

static const char *scan_less(translation *t, const char *p, const char *end) {
  const char *next = skip_blanks(p + 1, end);
  if (next == end || *next != '<' || is_left_alone(t))
    return p + 1;
  return translate_launch(t, p);
}

static const char *skip_plain(const char *p, const char *end) {
  while (p < end && class_of(*p) == BYTE_PLAIN)
    p++;
  return p;
}

void scan_range(translation *t, slice range) {
  const char *end = range.end;
  for (const char *p = range.begin; p < end;) {
    unsigned class = class_of(*p);
    if (class == BYTE_PLAIN)
      p = skip_plain(p + 1, end);
    else if (class == BYTE_LETTER)
      p = scan_word(t, p, end);
    else if (class == BYTE_DIGIT)
      p = skip_number(p, end);
    else if (class == BYTE_SLASH)
      p = scan_slash(t, p, end);
    else if (class == BYTE_LESS)
      p = scan_less(t, p, end);
    else if (class == BYTE_QUOTE)
      p = scan_literal(t, (slice){p, skip_quoted(p, end)}, *p);
    else
      p = scan_hash(t, p, end);
  }
}

void scan_directive_part(translation *t, slice part) {
  t->directive = part;
  scan_range(t, part);
  t->directive = (slice){0};
}

const char *translate_range(translation *t, slice range) {
  if (++t->depth > HIPLIFT_MAX_NESTING)
    refuse(t, point_at(range.begin), "calls are nested more than %d deep", HIPLIFT_MAX_NESTING);
  size_t first = t->edits.count;
  scan_range(t, range);
  t->depth--;
  return take_edits(t, first, range);
}

const char *translate_copy(translation *t, slice range) {
  size_t diagnostics = t->diagnostics.count;
  size_t uses = t->uses.count;
  opaque_ring opaque = t->opaque;
  t->copying = true;
  const char *text = translate_range(t, range);
  t->copying = false;
  t->opaque = opaque;
  t->diagnostics.count = diagnostics;
  t->uses.count = uses;
  return text;
}
