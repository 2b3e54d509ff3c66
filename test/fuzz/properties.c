#include "properties.h"

#include <stdlib.h>
#include <string.h>

static size_t count_lines(const char *text, size_t length) {
  size_t count = 0;
  for (size_t i = 0; i < length; i++)
    count += text[i] == '\n' || (text[i] == '\r' && (i + 1 == length || text[i + 1] != '\n'));
  return count;
}

static const char *check_diagnostics(const hiplift_source *source, const hiplift_result *result) {
  for (size_t i = 0; i < result->diagnostic_count; i++) {
    const hiplift_diagnostic *d = &result->diagnostics[i];
    if (d->offset + d->length > source->length || !hiplift_find_check(d->check) || !*d->message)
      return "a diagnostic is malformed";
  }
  return result->text || result->diagnostic_count == 1 ? NULL : "a refusal has no single reason";
}

const char *check_edits(const hiplift_source *source, const hiplift_result *result) {
  if (!result->text)
    return check_diagnostics(source, result);
  size_t from = 0;
  size_t to = 0;
  for (size_t i = 0; i < result->edit_count; i++) {
    const hiplift_edit *edit = &result->edits[i];
    if (edit->offset < from || edit->offset + edit->length > source->length)
      return "edits overlap";
    size_t kept = edit->offset - from;
    if (to + kept + edit->text_length > result->length ||
        memcmp(source->text + from, result->text + to, kept) != 0 ||
        memcmp(edit->text, result->text + to + kept, edit->text_length) != 0)
      return "a byte outside the edits has changed";
    if ((i || !result->prologue_length) &&
        count_lines(edit->text, edit->text_length) !=
            count_lines(source->text + edit->offset, edit->length))
      return "an edit moves a line";
    from = edit->offset + edit->length;
    to += kept + edit->text_length;
  }
  if (source->length - from != result->length - to ||
      memcmp(source->text + from, result->text + to, source->length - from) != 0)
    return "a byte after the edits has changed";
  return check_diagnostics(source, result);
}

static bool translates_to(hiplift_source source, const hiplift_options *options,
                          const char *expected, size_t length) {
  hiplift_result *result = hiplift_translate(&source, options);
  bool same =
      result && result->text && result->length == length && !memcmp(result->text, expected, length);
  hiplift_result_free(result);
  return same;
}

const char *check_idempotence(const hiplift_source *source, const hiplift_options *options,
                              const hiplift_result *result) {
  hiplift_source again = {.text = result->text, .length = result->length, .name = source->name};
  return translates_to(again, options, result->text, result->length)
             ? NULL
             : "a second translation changes the text";
}

static hiplift_source save_on_windows(const char *text, size_t length, const char *name) {
  char *saved = malloc(2 * length + 4);
  if (!saved)
    abort();
  size_t size = (size_t)(stpcpy(saved, "\xef\xbb\xbf") - saved);
  for (size_t i = 0; i < length; i++) {
    if (text[i] == '\n')
      saved[size++] = '\r';
    saved[size++] = text[i];
  }
  return (hiplift_source){.text = saved, .length = size, .name = name};
}

const char *check_line_endings(const hiplift_source *source, const hiplift_options *options,
                               const hiplift_result *result) {
  hiplift_source saved = save_on_windows(source->text, source->length, source->name);
  hiplift_source expected = save_on_windows(result->text, result->length, source->name);
  bool same = translates_to(saved, options, expected.text, expected.length);
  free((void *)saved.text);
  free((void *)expected.text);
  return same ? NULL : "the result depends on the line endings";
}

hiplift_options choose_options(unsigned bits) {
  return (hiplift_options){.roc = bits & 1U,
                           .experimental = bits & 2U,
                           .hip_kernel_execution_syntax = bits & 4U,
                           .native_warps = bits & 8U,
                           .cuda_arch = bits & 16U ? 700 : 0};
}
