// The state of one file's translation, and what every family of rules may do to it.
#ifndef HIPLIFT_ENGINE_TRANSLATION_H
#define HIPLIFT_ENGINE_TRANSLATION_H

#include "hiplift.h"
#include "lexer.h"

typedef struct translation translation;

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

// Memory lives as long as the result. When it runs out these functions do not return, and
// hiplift_translate() returns NULL; so rules own nothing and check nothing.
void *allocate(translation *t, size_t size); // Zeroed.
const char *format_text(translation *t, const char *format, ...) PRINTF_LIKE(2);

// Text that grows. Start from {0}; `data` always ends in a null byte once something was appended.
typedef struct text_buffer {
  char *data;
  size_t length, capacity;
} text_buffer;

void append_slice(translation *t, text_buffer *buffer, slice text);
void append_format(translation *t, text_buffer *buffer, const char *format, ...) PRINTF_LIKE(3);

// Replaces `range` of the source with `text`, which must outlive the result. Line ends that `text`
// lacks are appended, spliced if the scanner is in a directive, so that no line moves.
void replace(translation *t, slice range, const char *text);

// Translates `range` now and returns its text, for a rule that moves it. Call it once for a range,
// and resume the scanner after it.
const char *translate_range(translation *t, slice range);

// Asks for `#include <header>` in the prologue.
void require_header(translation *t, const char *header);

// Adds a diagnostic. `check` is a name in checks.def.
void report(translation *t, slice range, hiplift_severity severity, const char *check,
            const char *subject, const char *format, ...) PRINTF_LIKE(6);

// Counts one use for the statistics. `target` is NULL if it is unsupported.
void count_use(translation *t, const char *at, const char *name, const char *target,
               const char *library, const char *category);

// Says whether `p`, where the scanner stands, is in the body of a kernel or a device function.
bool is_in_device_function(translation *t, const char *p);

const hiplift_options *options_of(const translation *t);

#endif
