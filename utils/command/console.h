// The messages of the command itself, and what it does when memory runs out.
#ifndef HIPLIFT_COMMAND_CONSOLE_H
#define HIPLIFT_COMMAND_CONSOLE_H

#include <stdbool.h>
#include <stdio.h>

enum { EXIT_USAGE = 2 };

/// Prints "hiplift: LEVEL: " and the message as one line.
__attribute__((format(printf, 3, 4))) void say(FILE *stream, const char *level, const char *format,
                                               ...);
/// Prints an error on standard error, and returns false.
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);

/// Exits. No file is left half written, since files are replaced in one step.
_Noreturn void exit_for_lack_of_memory(void);

static inline void require_memory(bool allocated) {
  if (!allocated)
    exit_for_lack_of_memory();
}

static inline void *checked(void *allocation) {
  require_memory(allocation != NULL);
  return allocation;
}

/// Returns the text in new memory.
__attribute__((format(printf, 1, 2))) char *format_text(const char *format, ...);

#endif
