// Memory and strings that live as long as a translation's result.
#include "text.h"
#include "state.h"

#include <stdio.h>

void *allocate(translation *t, size_t size) {
  return memset(arena_allocate(&t->memory, size), 0, size);
}

// Makes room for `extra` bytes and a null byte, and returns where they go.
static char *reserve(translation *t, text_buffer *buffer, size_t extra) {
  size_t needed = buffer->length + extra + 1;
  if (needed > buffer->capacity) {
    size_t capacity = needed > 2 * buffer->capacity ? needed : 2 * buffer->capacity;
    buffer->data = arena_grow(&t->memory, buffer->data, buffer->capacity, capacity);
    buffer->capacity = capacity;
  }
  return buffer->data + buffer->length;
}

void append_slice(translation *t, text_buffer *buffer, slice text) {
  size_t length = slice_length(text);
  char *to = reserve(t, buffer, length);
  if (length)
    memcpy(to, text.begin, length);
  to[length] = '\0';
  buffer->length += length;
}

void append_arguments(translation *t, text_buffer *buffer, const char *format, va_list arguments) {
  char small[256];
  va_list again;
  va_copy(again, arguments);
  int printed = vsnprintf(small, sizeof small, format, again);
  va_end(again);
  if (printed < 0)
    longjmp(t->memory.escape, ESCAPE_NO_MEMORY);
  size_t length = (size_t)printed;
  if (length < sizeof small) {
    append_slice(t, buffer, (slice){small, small + length});
    return;
  }
  vsnprintf(reserve(t, buffer, length), length + 1, format, arguments);
  buffer->length += length;
}

void append_format(translation *t, text_buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  append_arguments(t, buffer, format, arguments);
  va_end(arguments);
}

const char *format_text(translation *t, const char *format, ...) {
  text_buffer buffer = {0};
  va_list arguments;
  va_start(arguments, format);
  append_arguments(t, &buffer, format, arguments);
  va_end(arguments);
  return buffer.data;
}

const char *join_lines(translation *t, slice code) {
  text_buffer joined = {0};
  append_slice(t, &joined, slice_of(""));
  lexer lex = {code.begin, code.end, false};
  const char *last = NULL;
  for (token k; (k = next_token(&lex)).kind != TOKEN_END; last = k.text.end) {
    if (last && last != k.text.begin)
      append_slice(t, &joined, slice_of(" "));
    append_slice(t, &joined, k.text);
  }
  return joined.data;
}
