// Writes the built-in table as a rule file.
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

static void write_field(FILE *out, const char *text) {
  if (*text != '#' && !strpbrk(text, " \t\"\\")) {
    fputs(text, out);
    return;
  }
  fputc('"', out);
  for (; *text; text++)
    fprintf(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
  fputc('"', out);
}

static void write_attributes(FILE *out, rule r) {
  static const char *const words[] = {ATTRIBUTE_WORDS};
  static const struct {
    const char *attribute, *word;
  } flags[] = {ROW_FLAGS(FLAG_WORDS)};
  for (column c = FIRST_ATTRIBUTE; c < COLUMN_COUNT; c++) {
    if (!has_column(r, c))
      continue;
    fprintf(out, " %s=", words[c - FIRST_ATTRIBUTE]);
    write_field(out, text_of(r, c));
  }
  const char *open = "";
  for (unsigned i = 0; i < FLAG_COUNT; i++) {
    if (!has_flag(r, 1U << i))
      continue;
    if (strcmp(open, flags[i].attribute) == 0)
      fprintf(out, ",%s", flags[i].word);
    else
      fprintf(out, " %s=%s", flags[i].attribute, flags[i].word);
    open = flags[i].attribute;
  }
}

static void write_row(FILE *out, rule r) {
  static const char *const kinds[] = {ROW_KIND_WORDS};
  fprintf(out, "%s ", kinds[r.row->kind]);
  if (has_column(r, COLUMN_SCOPE))
    fprintf(out, "%s::", text_of(r, COLUMN_SCOPE));
  write_field(out, text_of(r, COLUMN_SUBJECT));
  if (r.row->argument_count != ANY_COUNT)
    fprintf(out, "/%d", r.row->argument_count);
  if (has_column(r, COLUMN_TARGET)) {
    fputc(' ', out);
    write_field(out, text_of(r, COLUMN_TARGET));
  }
  write_attributes(out, r);
  fputc('\n', out);
}

char *hiplift_dump_rules(void) {
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream(&text, &length);
  if (!out)
    return NULL;
  table builtin = builtin_table();
  fputs("format 1\n", out);
  for (size_t i = 0; i < builtin.row_count; i++)
    write_row(out, (rule){&builtin.rows[i], builtin.strings});
  bool failed = ferror(out);
  if (fclose(out) == 0 && !failed)
    return text;
  free(text);
  return NULL;
}
