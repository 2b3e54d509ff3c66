// Merges the dependency files of a source's passes into one Make rule.
#include "driver.h"

#include <stdio.h>
#include <string.h>

// Adds the prerequisites of one rule as Clang wrote it. They keep their escapes.
static void add_prerequisites(driver *d, list *names, const char *rule) {
  const char *p = rule + strcspn(rule, " \n");
  while (*(p += strspn(p, " \n"))) {
    const char *start = p;
    while (*p && *p != ' ' && *p != '\n')
      p += p[0] == '\\' && p[1] == ' ' ? 2 : 1;
    if (p - start > 1 || *start != '\\')
      add_once(names, add_part(&d->strings, start, (size_t)(p - start)));
  }
}

static void print_escaped(FILE *stream, const char *path) {
  for (; *path; path++)
    fprintf(stream, *path == '$' ? "$%c" : strchr(" #", *path) ? "\\%c" : "%c", *path);
}

static void print_rule(const request *r, FILE *stream, const char *target, const list *names) {
  if (r->dependency_target)
    fputs(r->dependency_target, stream);
  else
    print_escaped(stream, target);
  fputc(':', stream);
  for (size_t i = 0; i < names->count; i++)
    fprintf(stream, i ? " \\\n  %s" : " %s", names->items[i]);
  fputc('\n', stream);
  for (size_t i = 1; i < names->count && r->phony_dependencies; i++)
    fprintf(stream, "\n%s:\n", names->items[i]);
}

void merge_dependencies(driver *d, const list *files, const char *target, const char *path) {
  list names = {0};
  for (size_t i = 0; i < files->count; i++)
    add_prerequisites(d, &names, read_text(d, files->items[i]));
  FILE *stream = open_output(d, path, "w");
  print_rule(&d->request, stream, target, &names);
  hiplift_words_free(&names);
  close_output(d, stream, path);
}
