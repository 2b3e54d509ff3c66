// What the build generates from the tables.
#ifndef HIPLIFT_TABLEGEN_H
#define HIPLIFT_TABLEGEN_H

#include "rules.h"

#include <stdio.h>

// A file that is written when it is closed, and only if it has changed.
typedef struct output {
  FILE *stream;
  char *text;
  size_t length;
} output;

// Both exit on failure.
FILE *open_output(output *out);
__attribute__((format(printf, 2, 3))) void close_output(output *out, const char *path, ...);

// The C source of builtin_table().
void write_table_source(FILE *out, const hiplift_rules *rules);
// The headers that give CUDA's spellings to code that the engine cannot edit.
void write_spellings(const table *t, const char *prefix);

#endif
