// usage: hiplift-tablegen OUTPUT.c PREFIX TABLE...
#include "support/files.h"
#include "tablegen.h"

#include <err.h>
#include <stdarg.h>
#include <stdlib.h>
#include <utime.h>

FILE *open_output(output *out) {
  out->stream = open_memstream(&out->text, &out->length);
  if (!out->stream)
    err(EXIT_FAILURE, NULL);
  return out->stream;
}

void close_output(output *out, const char *path, ...) {
  char *name = NULL;
  va_list arguments;
  va_start(arguments, path);
  if (vasprintf(&name, path, arguments) < 0 || fclose(out->stream))
    err(EXIT_FAILURE, NULL);
  va_end(arguments);
  hiplift_problem problem;
  if (!hiplift_write_file(name, out->text, out->length, &problem))
    errx(EXIT_FAILURE, "%s", problem.message);
  free(name);
  free(out->text);
}

static void read_table(hiplift_rules *rules, const char *path) {
  hiplift_file file;
  hiplift_problem problem;
  if (!hiplift_read_file(path, &file, &problem))
    errx(EXIT_FAILURE, "%s", problem.message);
  hiplift_rules_error error;
  if (!hiplift_rules_add(rules, file.text, file.length, &error))
    errx(EXIT_FAILURE, "%s:%zu: %s", path, error.line, error.message);
  free(file.text);
}

int main(int count, char **arguments) {
  hiplift_rules *rules = hiplift_rules_new();
  if (count < 4 || !rules)
    errx(EXIT_FAILURE, "usage: hiplift-tablegen OUTPUT.c PREFIX TABLE...");
  for (int i = 3; i < count; i++)
    read_table(rules, arguments[i]);
  write_spellings(&rules->table, arguments[2]);
  output source;
  write_table_source(open_output(&source), rules);
  close_output(&source, "%s", arguments[1]);
  hiplift_rules_free(rules);
  return utime(arguments[1], NULL) ? EXIT_FAILURE : EXIT_SUCCESS; // Make goes by its time.
}
