// What a kernel asks of the host: printf and the heap. See host_services.h.
#include "wavesim.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGUMENTS = 64, MAX_SPECIFIER = 32 };

typedef struct message {
  FILE *stream;
  unsigned count;
  uint64_t arguments[MAX_ARGUMENTS]; // The format comes first.
} message;

void *sim_dm_alloc(size_t size) { return malloc(size); }
void sim_dm_dealloc(void *address) { free(address); }

static message *begin_message(FILE *stream) {
  message *m = calloc(1, sizeof *m);
  if (!m)
    stop("out of memory");
  m->stream = stream;
  return m;
}

message *sim_printf_begin(void) { return begin_message(stdout); }
message *sim_fprintf_stderr_begin(void) { return begin_message(stderr); }

// Prints the conversion that starts at `format`, and returns what follows it.
static const char *print_conversion(FILE *stream, const char *format, uint64_t argument) {
  const size_t length = strcspn(format, "diouxXcspfFeEgGaA") + 1;
  char specifier[MAX_SPECIFIER] = {0};
  if (length >= sizeof specifier || !format[length - 1] || memchr(format, '*', length))
    stop("a printf conversion is not simulated");
  memcpy(specifier, format, length);
  double real;
  memcpy(&real, &argument, sizeof real);
  if (strchr("fFeEgGaA", format[length - 1]))
    fprintf(stream, specifier, real);
  else
    fprintf(stream, specifier, argument);
  return format + length;
}

static void print_message(const message *m) {
  const char *format;
  memcpy((void *)&format, m->arguments, sizeof format);
  for (unsigned next = 1; *format;) {
    if (format[0] == '%' && format[1] != '%' && next < m->count) {
      format = print_conversion(m->stream, format, m->arguments[next++]);
    } else {
      fputc(*format, m->stream);
      format += format[0] == '%' && format[1] == '%' ? 2 : 1;
    }
  }
}

static message *append(message *m, const uint64_t *arguments, unsigned count, bool is_last) {
  if (m->count + count > MAX_ARGUMENTS)
    stop("printf has too many arguments");
  memcpy(m->arguments + m->count, arguments, count * sizeof *arguments);
  m->count += count;
  if (!is_last)
    return m;
  print_message(m);
  free(m);
  return NULL;
}

message *sim_printf_append_string_n(message *m, uint64_t string, size_t length, int is_last) {
  return append(m, &string, 1, is_last);
}

message *sim_printf_append_args(message *m, unsigned count, uint64_t a, uint64_t b, uint64_t c,
                                uint64_t d, uint64_t e, uint64_t f, uint64_t g, int is_last) {
  return append(m, (uint64_t[]){a, b, c, d, e, f, g}, count, is_last);
}

extern __typeof__(sim_printf_append_string_n) sim_fprintf_append_string_n
    __attribute__((alias("sim_printf_append_string_n")));
extern __typeof__(sim_printf_append_args) sim_fprintf_append_args
    __attribute__((alias("sim_printf_append_args")));
