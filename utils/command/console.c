#include "console.h"

#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

__attribute__((format(printf, 3, 0))) static void say_list(FILE *stream, const char *level,
                                                           const char *format, va_list arguments) {
  fprintf(stream, "hiplift: %s: ", level);
  vfprintf(stream, format, arguments);
  fputc('\n', stream);
}

void say(FILE *stream, const char *level, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say_list(stream, level, format, arguments);
  va_end(arguments);
}

bool complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say_list(stderr, "error", format, arguments);
  va_end(arguments);
  return false;
}

void exit_for_lack_of_memory(void) {
  complain("out of memory");
  _exit(EXIT_FAILURE);
}

char *format_text(const char *format, ...) {
  char *text = NULL;
  va_list arguments;
  va_start(arguments, format);
  int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  require_memory(length >= 0);
  return text;
}
