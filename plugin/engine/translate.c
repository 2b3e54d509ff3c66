// The engine's entry point.
#include "encoding.h"
#include "rule_families.h"
#include "scanner.h"
#include "skip.h"

#include <stdlib.h>

static file_traits read_traits(const char *name) {
  const char *dot = name ? strrchr(name, '.') : NULL;
  slice extension = slice_of(dot ? dot + 1 : "");
  bool is_cuda = slice_is_any(extension, "cu cuh");
  return (file_traits){
      .has_cuda = is_cuda,
      .has_device_code = is_cuda,
      .is_unit = slice_is(extension, "cu"),
      .is_hip = slice_is(extension, "hip"),
      .may_be_c = !is_cuda && !slice_is_any(extension, "cpp cc cxx C hpp hh hxx hip"),
  };
}

// Added lines end as the file's first line does.
static const char *find_line_ending(slice text) {
  const char *p = find_line_end(text.begin, text.end);
  if (p == text.end || *p == '\n')
    return "\n";
  return skip_line_end(p, text.end) == p + 2 ? "\r\n" : "\r";
}

static void translate_source(translation *t) {
  slice start = point_at(t->input.text);
  if (t->input.length > HIPLIFT_MAX_SOURCE_SIZE)
    refuse(t, start, "the file is larger than %u MiB", HIPLIFT_MAX_SOURCE_SIZE >> 20U);
  const char *encoding = detect_wide_encoding(t->source);
  if (encoding)
    refuse(t, start, "the file is encoded in %s; save it as UTF-8", encoding);
  t->source.begin = skip_byte_order_mark(t->source.begin, t->source.end);
  t->line_end = find_line_ending(t->source);
  t->file = read_traits(t->input.name);
  if (t->file.is_hip)
    t->book.inactive &= ~(unsigned)WHEN_NATIVE;
  scan_range(t, t->source);
  finish_operators(t);
  finish_edits(t, write_prologue(t));
}

hiplift_result *hiplift_translate(const hiplift_source *source, const hiplift_options *options) {
  translation *const volatile t = calloc(1, sizeof *t);
  if (!t)
    return NULL;
  t->input = *source;
  if (!source->length)
    t->input.text = "";
  t->source = (slice){t->input.text, t->input.text + source->length};
  if (options)
    t->options = *options;
  table builtin = builtin_table();
  t->book = open_rulebook(&builtin, &t->options);
  switch (setjmp(t->memory.escape)) {
  case ESCAPE_NO_MEMORY:
    hiplift_result_free(&t->result);
    return NULL;
  case ESCAPE_REFUSED:
    break;
  default:
    translate_source(t);
  }
  finish_diagnostics(t);
  return &t->result;
}

void hiplift_result_free(hiplift_result *result) {
  translation *t = (translation *)result;
  if (t)
    arena_release(&t->memory);
  free(t);
}

const hiplift_options *options_of(const translation *t) { return &t->options; }
