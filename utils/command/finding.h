// A diagnostic with its place in lines and columns, and its form in a terminal.
#ifndef HIPLIFT_COMMAND_FINDING_H
#define HIPLIFT_COMMAND_FINDING_H

#include "hiplift.h"

#include <stdio.h>

/// Follows lines and columns through a text, for offsets that do not decrease.
typedef struct cursor {
  const char *text;
  size_t length;
  size_t offset, line_start, line, character;
} cursor;

cursor start_cursor(const hiplift_source *source);

/// Borrows all of its strings.
typedef struct finding {
  const char *file;
  hiplift_diagnostic diagnostic;
  size_t line;              ///< From 1; 0 if the finding concerns the whole file.
  size_t column, character; ///< From 1, in bytes as Clang counts, and in code points.
  /// The source line, or of a very long one the part around the finding.
  const char *excerpt;
  size_t excerpt_length, mark_offset, mark_length;
  bool cut_before, cut_after;
} finding;

finding locate_finding(cursor *cursor, const char *file, const hiplift_diagnostic *diagnostic);

/// Prints the finding as Clang does, with its source line and a caret.
void print_finding(const finding *finding, bool is_error, bool in_colour, FILE *stream);

/// Returns the length of the UTF-8 character at `text`, which it stores, or 0 if there is none.
size_t decode_character(const char *text, size_t length, unsigned *code);

#endif
