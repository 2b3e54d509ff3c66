// Collects diagnostics and the uses that statistics count.
#include "nolint.h"
#include "state.h"
#include "text.h"

#include <stdlib.h>

static const char *library_of(const translation *t, const char *subject, const char *check) {
  hiplift_mapping mapping;
  if (*subject && hiplift_lookup(subject, &t->options, &mapping))
    return mapping.library;
  return strcmp(check, "ptx") == 0 ? "ptx" : "";
}

static void add_diagnostic(translation *t, slice range, hiplift_diagnostic diagnostic) {
  diagnostic.offset = (size_t)(range.begin - t->input.text);
  diagnostic.length = slice_length(range);
  diagnostic.library = library_of(t, diagnostic.subject, diagnostic.check);
  PUSH(&t->memory, t->diagnostics) = diagnostic;
}

void report(translation *t, slice range, hiplift_severity severity, const char *check,
            const char *subject, const char *format, ...) {
  if (is_never_compiled(&t->branches))
    return;
  text_buffer message = {0};
  va_list arguments;
  va_start(arguments, format);
  append_arguments(t, &message, format, arguments);
  va_end(arguments);
  unsigned arch = severity == HIPLIFT_BLOCKER ? find_avoiding_arch(t) : 0;
  if (arch)
    append_format(t, &message, "; 'cuda-arch=%u' avoids this branch", arch);
  add_diagnostic(
      t, range,
      (hiplift_diagnostic){
          .severity = severity, .check = check, .message = message.data, .subject = subject});
}

void refuse(translation *t, slice range, const char *format, ...) {
  text_buffer message = {0};
  va_list arguments;
  va_start(arguments, format);
  append_arguments(t, &message, format, arguments);
  va_end(arguments);
  t->diagnostics.count = t->uses.count = 0;
  add_diagnostic(
      t, range,
      (hiplift_diagnostic){
          .severity = HIPLIFT_ERROR, .check = "input", .message = message.data, .subject = ""});
  longjmp(t->memory.escape, ESCAPE_REFUSED);
}

void count_use(translation *t, const char *at, const char *name, const char *target,
               const char *library, const char *category) {
  hiplift_use use = {(size_t)(at - t->input.text), name, target, library, category};
  PUSH(&t->memory, t->uses) = use;
}

// Diagnostics and uses both begin with their offset.
static int compare_offsets(const void *left, const void *right) {
  size_t a = *(const size_t *)left;
  size_t b = *(const size_t *)right;
  return (a > b) - (a < b);
}

static void sort_by_offset(void *items, size_t count, size_t size) {
  for (size_t i = 1; i < count; i++) {
    if (compare_offsets((char *)items + (i - 1) * size, (char *)items + i * size) > 0) {
      qsort(items, count, size, compare_offsets);
      return;
    }
  }
}

void finish_diagnostics(translation *t) {
  sort_by_offset(t->diagnostics.items, t->diagnostics.count, sizeof(hiplift_diagnostic));
  sort_by_offset(t->uses.items, t->uses.count, sizeof(hiplift_use));
  silencer comments = {.text = {t->input.text, t->source.end}};
  size_t kept = 0;
  for (size_t i = 0; i < t->diagnostics.count; i++) {
    hiplift_diagnostic d = t->diagnostics.items[i];
    if (d.severity == HIPLIFT_ERROR || !is_silenced(&comments, t->input.text + d.offset, d.check))
      t->diagnostics.items[kept++] = d;
  }
  t->result.diagnostics = t->diagnostics.items;
  t->result.diagnostic_count = kept;
  t->result.uses = t->uses.items;
  t->result.use_count = t->uses.count;
}
