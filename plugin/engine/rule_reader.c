// Reads the rule files of docs/rules.md.
#include "call_pattern.h"
#include "encoding.h"
#include "rules.h"
#include "skip.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct reader {
  hiplift_rules *rules;
  hiplift_rules_error *error;
  slice line; // What is left of it.
  row defaults;
} reader;

enum { QUOTED_LENGTH = 80 };
#define QUOTED(s)                                                                                  \
  (slice_length(s) < QUOTED_LENGTH ? (int)slice_length(s) : QUOTED_LENGTH), (s).begin

__attribute__((format(printf, 2, 3))) static _Noreturn void fail(reader *r, const char *format,
                                                                 ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(r->error->message, sizeof r->error->message, format, arguments);
  va_end(arguments);
  longjmp(r->rules->memory.escape, ESCAPE_REFUSED);
}

static bool has_field(reader *r) {
  r->line.begin = skip_blanks(r->line.begin, r->line.end);
  return slice_length(r->line) && *r->line.begin != '#';
}

static slice remove_quotes(reader *r, slice field) {
  if (!memchr(field.begin, '"', slice_length(field)))
    return field;
  char *text = arena_allocate(&r->rules->memory, slice_length(field));
  size_t length = 0;
  bool quoted = false;
  for (const char *p = field.begin; p < field.end; p++) {
    if (*p == '"') {
      quoted = !quoted;
      continue;
    }
    p += quoted && *p == '\\';
    text[length++] = *p;
  }
  return (slice){text, text + length};
}

static slice read_field(reader *r, const char *what) {
  if (!has_field(r))
    fail(r, "the row has no %s", what);
  slice field = {r->line.begin, r->line.begin};
  bool quoted = false;
  for (; field.end < r->line.end && (quoted || !is_blank(*field.end)); field.end++) {
    if (*field.end == '"')
      quoted = !quoted;
    else if (quoted && *field.end == '\\' && field.end + 1 < r->line.end)
      field.end++;
  }
  if (quoted)
    fail(r, "a quote is not closed");
  r->line.begin = field.end;
  field = remove_quotes(r, field);
  if (!slice_length(field))
    fail(r, "the %s is empty", what);
  return field;
}

// Cuts `text` at its first `separator` and returns what came before, or all of it.
static slice cut_at(slice *text, char separator) {
  const char *found = memchr(text->begin, separator, slice_length(*text));
  slice head = {text->begin, found ? found : text->end};
  text->begin = found ? found + 1 : text->end;
  return head;
}

static uint32_t find_flag(reader *r, slice attribute, slice word) {
  static const struct {
    const char *attribute, *word;
  } flags[] = {ROW_FLAGS(FLAG_WORDS)};
  for (unsigned i = 0; i < FLAG_COUNT; i++)
    if (slice_is(attribute, flags[i].attribute) && slice_is(word, flags[i].word))
      return 1U << i;
  fail(r, "'%.*s' is not a value of '%.*s'", QUOTED(word), QUOTED(attribute));
}

static column find_column(reader *r, slice attribute) {
  static const char *const words[] = {ATTRIBUTE_WORDS};
  for (column c = FIRST_ATTRIBUTE; c < COLUMN_COUNT; c++)
    if (slice_is(attribute, words[c - FIRST_ATTRIBUTE]))
      return c;
  fail(r, "unknown attribute '%.*s'", QUOTED(attribute));
}

static void read_attributes(reader *r, row *into) {
  while (has_field(r)) {
    slice value = read_field(r, "attribute");
    slice attribute = cut_at(&value, '=');
    if (attribute.end == value.end)
      fail(r, "expected 'attribute=value', found '%.*s'", QUOTED(attribute));
    if (slice_is_any(attribute, "when only is")) {
      do
        into->flags |= find_flag(r, attribute, cut_at(&value, ','));
      while (slice_length(value));
      continue;
    }
    column c = find_column(r, attribute);
    into->columns[c] = intern_string(r->rules, value);
    if (c == COLUMN_CHECK && slice_length(value) &&
        !hiplift_find_check(r->rules->strings.items + into->columns[c]))
      fail(r, "unknown check '%.*s'", QUOTED(value));
  }
}

static slice expect_identifier(reader *r, slice text) {
  if (!slice_length(text) || class_of(*text.begin) != BYTE_LETTER ||
      skip_word(text.begin, text.end) != text.end)
    fail(r, "'%.*s' is not an identifier", QUOTED(text));
  return text;
}

// Returns the part of a name's subject that the scanner looks up.
static slice read_name(reader *r, slice subject, row *into) {
  if (slice_contains(subject, ".")) {
    for (slice path = subject; slice_length(path);)
      expect_identifier(r, cut_at(&path, '.'));
    return subject;
  }
  const char *name = subject.end;
  while (name > subject.begin && name[-1] != ':')
    name--;
  if (name - subject.begin > 2 && name[-2] == ':')
    into->columns[COLUMN_SCOPE] = intern_string(r->rules, (slice){subject.begin, name - 2});
  else
    name = subject.begin;
  return expect_identifier(r, (slice){name, subject.end});
}

static uint8_t read_count(reader *r, slice digits) {
  unsigned count = 0;
  for (const char *p = digits.begin; p < digits.end && count <= MAX_ARGUMENTS; p++)
    count = class_of(*p) == BYTE_DIGIT ? count * 10 + (unsigned)(*p - '0') : ANY_COUNT;
  if (!slice_length(digits) || count > MAX_ARGUMENTS)
    fail(r, "'%.*s' is not a count from 0 to %d", QUOTED(digits), MAX_ARGUMENTS);
  return (uint8_t)count;
}

static slice read_call(reader *r, slice subject, slice target, row *into) {
  slice name = expect_identifier(r, cut_at(&subject, '/'));
  if (name.end != subject.end)
    into->argument_count = read_count(r, subject);
  if (slice_is(target, "-"))
    return name;
  call_pattern pattern;
  const char *problem = parse_call_pattern(target, &pattern);
  if (problem)
    fail(r, "%s in '%.*s'", problem, QUOTED(target));
  if (pattern.required > into->argument_count)
    fail(r, "'%.*s' uses more than %d arguments", QUOTED(target), into->argument_count);
  if (slices_equal(pattern.callee, name))
    fail(r, "a call must be rewritten to another name");
  return name;
}

static row_kind find_kind(reader *r, slice word) {
  static const char *const words[] = {ROW_KIND_WORDS};
  for (row_kind kind = ROW_NAME; kind <= ROW_GUARD; kind++)
    if (slice_is(word, words[kind]))
      return kind;
  fail(r, "unknown kind of row '%.*s'; expected name, header, call, prefix, guard or section",
       QUOTED(word));
}

static void read_row(reader *r, row_kind kind) {
  row added = r->defaults;
  added.kind = (uint8_t)kind;
  added.argument_count = ANY_COUNT;
  slice subject = read_field(r, "subject");
  slice target = kind == ROW_GUARD ? slice_of("") : read_field(r, "target");
  if (slice_length(target) > 1 && slice_contains(target, "=") && kind != ROW_CALL)
    fail(r, "the row has no target before '%.*s'", QUOTED(target));
  if (kind == ROW_NAME)
    subject = read_name(r, subject, &added);
  else if (kind == ROW_CALL)
    subject = read_call(r, subject, target, &added);
  else if (kind != ROW_HEADER)
    expect_identifier(r, subject);
  added.columns[COLUMN_SUBJECT] = intern_string(r->rules, subject);
  added.columns[COLUMN_TARGET] = intern_string(r->rules, target);
  read_attributes(r, &added);
  if (added.kind != ROW_PREFIX && added.flags & (ONLY_CUDA | ONLY_NVCC) && !slice_is(target, "="))
    fail(r, "with 'only=cuda' or 'only=nvcc' the target must be '='");
  add_row(r->rules, added);
}

static void read_line(reader *r) {
  if (memchr(r->line.begin, '\0', slice_length(r->line)))
    fail(r, "the line holds a null byte");
  if (!has_field(r))
    return;
  slice kind = read_field(r, "kind");
  if (slice_is(kind, "format")) {
    slice version = read_field(r, "version");
    if (!slice_is(version, "1") || has_field(r))
      fail(r, "format '%.*s' is unknown; this version reads format 1", QUOTED(version));
  } else if (slice_is(kind, "section")) {
    r->defaults = (row){0};
    read_attributes(r, &r->defaults);
  } else {
    read_row(r, find_kind(r, kind));
  }
}

static void read_lines(reader *r, slice text) {
  const char *encoding = detect_wide_encoding(text);
  if (encoding)
    fail(r, "the file is encoded in %s; save it as UTF-8", encoding);
  if (slice_length(text) > HIPLIFT_MAX_SOURCE_SIZE)
    fail(r, "the file is larger than %u MiB", HIPLIFT_MAX_SOURCE_SIZE >> 20U);
  for (const char *p = skip_byte_order_mark(text.begin, text.end); p < text.end; r->error->line++) {
    const char *end = find_line_end(p, text.end);
    r->line = (slice){p, end};
    read_line(r);
    p = end < text.end ? skip_line_end(end, text.end) : end;
  }
}

bool hiplift_rules_add(hiplift_rules *rules, const char *text, size_t length,
                       hiplift_rules_error *error) {
  *error = (hiplift_rules_error){.line = 1};
  switch (setjmp(rules->memory.escape)) {
  case ESCAPE_NO_MEMORY:
    *error = (hiplift_rules_error){0, "out of memory"};
    return false;
  case ESCAPE_REFUSED:
    return false;
  default:
    if (length)
      read_lines(&(reader){.rules = rules, .error = error}, (slice){text, text + length});
    return true;
  }
}
