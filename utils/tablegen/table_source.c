#include "tablegen.h"

static void write_strings(FILE *out, const char *strings, size_t length) {
  fputs("static const char strings[] =\n\"", out);
  for (size_t i = 0; i < length; i++) {
    unsigned char c = (unsigned char)strings[i];
    if (!c)
      fputs("\\0\"\n\"", out);
    else
      fprintf(out, c < ' ' || c > '~' || strchr("\"\\?", c) ? "\\%03o" : "%c", c);
  }
  fputs("\";\n", out);
}

static void write_rows(FILE *out, const table *t) {
  fputs("static const row rows[] = {\n", out);
  for (const row *r = t->rows; r < t->rows + t->row_count; r++) {
    fputs("{{", out);
    for (int c = 0; c < COLUMN_COUNT; c++)
      fprintf(out, "%u,", r->columns[c]);
    fprintf(out, "},%u,%u,%u,%u},\n", r->next, r->flags, r->kind, r->argument_count);
  }
  fputs("};\n", out);
}

void write_table_source(FILE *out, const hiplift_rules *rules) {
  const table *t = &rules->table;
  fputs("// Generated from plugin/tables.\n#include \"table.h\"\n", out);
  write_strings(out, t->strings, rules->strings.count);
  write_rows(out, t);
  fputs("static const uint32_t slots[] = {\n", out);
  for (size_t i = 0; i < t->slot_count; i++)
    fprintf(out, "%u,\n", t->slots[i]);
  fputs("};\nstatic const uint8_t filter[] = {\n", out);
  for (size_t i = 0; i < sizeof rules->filter; i++)
    fprintf(out, "%u,\n", t->filter[i]);
  fprintf(out,
          "};\ntable builtin_table(void) {\n"
          "  return (table){strings, rows, %zu, slots, %zu, filter};\n}\n",
          t->row_count, t->slot_count);
}
