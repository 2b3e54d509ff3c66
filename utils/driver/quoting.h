// The quoting rules of command lines. No shell ever sees an argument, so nothing is expanded.
#ifndef HIPLIFT_DRIVER_QUOTING_H
#define HIPLIFT_DRIVER_QUOTING_H

#include "list.h"

#include <stdio.h>

/// Splits an options file, or a value of -Xcompiler, at blanks, and removes quotes and backslashes.
void split_quoted(list *words, const char *text);

/// Splits the value of one of nvcc's list options at its commas. As in nvcc, a comma in double
/// quotes or after a backslash does not count, the quotes stay, and a backslash goes.
void split_commas(list *words, const char *text);

/// Prints `word` so that a shell would read it back.
void print_quoted(FILE *stream, const char *word);

#endif
