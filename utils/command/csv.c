#include "csv.h"

#include "console.h"
#include "support/words.h"

#include <stdlib.h>
#include <string.h>

// A spreadsheet would run a field that starts like a formula.
static void print_field(const char *text, FILE *stream) {
  bool is_formula = text[0] && strchr("=+-@", text[0]);
  bool quoted = strpbrk(text, ";,\"\r\n") != NULL;
  fprintf(stream, "%s%s", quoted ? "\"" : "", is_formula ? "'" : "");
  for (; *text; text++)
    fprintf(stream, *text == '"' ? "\"%c" : "%c", *text);
  fputs(quoted ? "\"" : "", stream);
}

static void print_row(const char *label, size_t value, FILE *stream) {
  print_field(label, stream);
  fprintf(stream, ";%zu\n", value);
}

static size_t percent(size_t part, size_t whole) { return whole ? part * 100 / whole : 0; }

typedef enum grouping { BY_CATEGORY, BY_LIBRARY, BY_NAME } grouping;

static const char *key_of(const hiplift_count *count, grouping grouping) {
  return grouping == BY_NAME      ? count->name
         : grouping == BY_LIBRARY ? count->library
                                  : count->category;
}

static int compare_counts(const void *a, const void *b, void *context) {
  return strcmp(key_of(a, *(grouping *)context), key_of(b, *(grouping *)context));
}

static void print_groups(hiplift_count *counts, size_t count, grouping grouping, FILE *stream) {
  qsort_r(counts, count, sizeof *counts, compare_counts, &grouping);
  for (size_t first = 0, next = 0; first < count; first = next) {
    size_t sum = 0;
    while (next < count && compare_counts(&counts[first], &counts[next], &grouping) == 0)
      sum += counts[next++].count;
    const char *key = key_of(&counts[first], grouping);
    print_row(key[0] ? key : "other", sum, stream);
  }
}

static void print_tables(const hiplift_statistics *statistics, bool converted, FILE *stream) {
  static const char *const titles[] = {"CUDA ref type", "CUDA API", "CUDA ref name"};
  hiplift_count *counts = checked(calloc(statistics->count + 1, sizeof *counts));
  size_t count = 0;
  for (size_t i = 0; i < statistics->count; i++)
    if ((statistics->counts[i].target != NULL) == converted)
      counts[count++] = statistics->counts[i];
  for (grouping grouping = BY_CATEGORY; count && grouping <= BY_NAME; grouping++) {
    fprintf(stream, "\n%s%s;Count\n", converted ? "" : "UNCONVERTED ", titles[grouping]);
    print_groups(counts, count, grouping, stream);
  }
  free(counts);
}

void print_csv_for_file(const hiplift_statistics *statistics, const char *name, FILE *stream) {
  char *title = format_text("file '%s' statistics:", name);
  fputc('\n', stream);
  print_field(title, stream);
  fputc('\n', stream);
  free(title);
  size_t uses = statistics->converted + statistics->unconverted;
  print_row("CONVERTED refs count", statistics->converted, stream);
  print_row("UNCONVERTED refs count", statistics->unconverted, stream);
  print_row("CONVERSION %", uses ? percent(statistics->converted, uses) : 100, stream);
  print_row("REPLACED bytes", statistics->replaced_bytes, stream);
  print_row("TOTAL bytes", statistics->bytes, stream);
  print_row("CHANGED lines of code", statistics->changed_lines, stream);
  print_row("TOTAL lines of code", statistics->lines, stream);
  print_row("CODE CHANGED (in bytes) %", percent(statistics->replaced_bytes, statistics->bytes),
            stream);
  print_row("CODE CHANGED (in lines) %", percent(statistics->changed_lines, statistics->lines),
            stream);
  print_tables(statistics, true, stream);
  print_tables(statistics, false, stream);
}

void print_csv_total(const hiplift_statistics *total, size_t converted_files, size_t files,
                     FILE *stream) {
  print_csv_for_file(total, "GLOBAL", stream);
  fputs("\nTOTAL statistics:\n", stream);
  print_row("CONVERTED files", converted_files, stream);
  print_row("PROCESSED files", files, stream);
}
