#include "finding.h"

#include <string.h>

// Limiting the excerpt keeps the cost of many findings on one long line linear.
enum { CONTEXT_BYTES = 160, TAB_WIDTH = 8 };

static bool is_continuation(char byte) { return ((unsigned char)byte & 0xC0U) == 0x80; }

size_t decode_character(const char *text, size_t length, unsigned *code) {
  static const unsigned smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  unsigned first = *code = (unsigned char)text[0];
  if (first < 0x80)
    return 1;
  size_t size = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
  if (first < 0xC0 || first > 0xF4 || size > length)
    return 0;
  unsigned value = first & (0x7FU >> size);
  for (size_t i = 1; i < size; i++) {
    if (!is_continuation(text[i]))
      return 0;
    value = value << 6U | ((unsigned char)text[i] & 0x3FU);
  }
  if (value < smallest[size] || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000))
    return 0;
  *code = value;
  return size;
}

cursor start_cursor(const hiplift_source *source) {
  size_t start = source->length >= 3 && memcmp(source->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  return (cursor){source->text, source->length, start, start, 1, 1};
}

static bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

static void advance(cursor *cursor, size_t offset) {
  const char *text = cursor->text;
  size_t counted = cursor->offset;
  for (size_t i = counted; i < offset; i++) {
    if (!is_line_end(text[i]))
      continue;
    cursor->line += text[i] == '\r' || i == 0 || text[i - 1] != '\r';
    cursor->line_start = counted = i + 1;
    cursor->character = 1;
  }
  for (unsigned code = 0; counted < offset; cursor->character++) {
    size_t size = decode_character(text + counted, offset - counted, &code);
    counted += size ? size : 1;
  }
  cursor->offset = counted;
}

finding locate_finding(cursor *cursor, const char *file, const hiplift_diagnostic *diagnostic) {
  advance(cursor, diagnostic->offset < cursor->length ? diagnostic->offset : cursor->length);
  const char *text = cursor->text;
  size_t offset = cursor->offset, start = cursor->line_start, end = offset;
  if (offset - start > CONTEXT_BYTES)
    for (start = offset - CONTEXT_BYTES; start < offset && is_continuation(text[start]);)
      start++;
  while (end < cursor->length && !is_line_end(text[end]) &&
         end - offset < CONTEXT_BYTES + (is_continuation(text[end]) ? 3U : 0U))
    end++;
  return (finding){
      .file = file,
      .diagnostic = *diagnostic,
      .line = cursor->line,
      .column = offset - cursor->line_start + 1,
      .character = cursor->character,
      .excerpt = text + start,
      .excerpt_length = end - start,
      .mark_offset = offset - start,
      .mark_length = diagnostic->length < end - offset ? diagnostic->length : end - offset,
      .cut_before = start > cursor->line_start,
      .cut_after = end < cursor->length && !is_line_end(text[end]),
  };
}

static bool is_wide(unsigned code) {
  return (code >= 0x2E80 && code < 0xA4D0) || (code >= 0xAC00 && code < 0xD7A4) ||
         (code >= 0xFF01 && code < 0xFF61) || (code >= 0x1F300 && code < 0x40000);
}

// Prints text so that it cannot steer the terminal, and returns the column that it reaches.
static int print_visibly(const char *text, size_t length, int column, FILE *stream) {
  for (size_t i = 0, size = 0; i < length; i += size ? size : 1) {
    unsigned code = 0;
    size = decode_character(text + i, length - i, &code);
    if (size == 0) {
      column += fprintf(stream, "<%02X>", code);
    } else if (code == '\t') {
      column += fprintf(stream, "%*s", TAB_WIDTH - column % TAB_WIDTH, "");
    } else if (code < ' ' || (code >= 0x7F && code < 0xA0)) {
      column += fprintf(stream, "<U+%04X>", code);
    } else {
      fwrite_unlocked(text + i, 1, size, stream);
      column += is_wide(code) ? 2 : 1;
    }
  }
  return column;
}

static void print_excerpt(const finding *finding, bool in_colour, FILE *stream) {
  const char *mark = finding->excerpt + finding->mark_offset;
  size_t rest = finding->excerpt_length - finding->mark_offset - finding->mark_length;
  int gutter = fprintf(stream, " %4zu", finding->line);
  fputs(finding->cut_before ? " | ..." : " | ", stream);
  int from =
      print_visibly(finding->excerpt, finding->mark_offset, finding->cut_before ? 3 : 0, stream);
  int to = print_visibly(mark, finding->mark_length, from, stream);
  print_visibly(mark + finding->mark_length, rest, to, stream);
  fprintf(stream, "%s\n%*s | %*s%s^", finding->cut_after ? "..." : "", gutter, "", from, "",
          in_colour ? "\033[1;32m" : "");
  for (int column = from + 1; column < to; column++)
    fputc('~', stream);
  fputs(in_colour ? "\033[0m\n" : "\n", stream);
}

void print_finding(const finding *finding, bool is_error, bool in_colour, FILE *stream) {
  const hiplift_diagnostic *diagnostic = &finding->diagnostic;
  const char *bold = in_colour ? "\033[0;1m" : "";
  const char *colour = !in_colour ? "" : is_error ? "\033[1;31m" : "\033[1;35m";
  fprintf(stream, "%s%s:%zu:%zu: %s%s: %s", bold, finding->file, finding->line, finding->column,
          colour, is_error ? "error" : "warning", bold);
  print_visibly(diagnostic->message, strlen(diagnostic->message), 0, stream);
  fprintf(stream, " [hiplift-%s]%s\n", diagnostic->check, in_colour ? "\033[0m" : "");
  // The line of a binary or UTF-16 file would only be noise.
  if (finding->excerpt_length && !memchr(finding->excerpt, '\0', finding->excerpt_length))
    print_excerpt(finding, in_colour, stream);
}
