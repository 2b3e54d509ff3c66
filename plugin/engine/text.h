// String building that only the engine's own files need.
#ifndef HIPLIFT_ENGINE_TEXT_H
#define HIPLIFT_ENGINE_TEXT_H

#include "translation.h"

#include <stdarg.h>

__attribute__((format(printf, 3, 0))) void append_arguments(translation *t, text_buffer *buffer,
                                                            const char *format, va_list arguments);

// Returns `code` on one line, without its comments: a copy that moves no line.
const char *join_lines(translation *t, slice code);

#endif
