#include "help.h"

#include "console.h"

#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 24, PAGE_WIDTH = 80 };

char *spell_option(const hiplift_option *option) {
  const char *name = option->name;
  bool is_letter = name[1] == '\0';
  const char *separator = is_letter ? " " : "=";
  if (!option->argument[0] || name[strlen(name) - 1] == '-')
    separator = "";
  return format_text("%s%s%s%s", is_letter || name[0] == 'W' ? "-" : "--", name, separator,
                     option->argument);
}

static void print_option(const hiplift_option *option) {
  char *spelling = spell_option(option);
  int column = printf("  %s", spelling);
  free(spelling);
  bool needs_new_line = column + 2 > HELP_COLUMN;
  for (const char *word = option->help; *word; word += strspn(word, " ")) {
    int length = (int)strcspn(word, " ");
    if (needs_new_line || column + 1 + length > PAGE_WIDTH) {
      putchar('\n');
      column = 0;
      needs_new_line = false;
    }
    column += printf("%*s%.*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "", length, word);
    word += length;
  }
  putchar('\n');
}

void print_help(void) {
  puts("Usage: hiplift [OPTION]... FILE|FOLDER|-... [-- COMPILER FLAGS]\n"
       "Translates CUDA source to HIP. Options take one dash or two.\n"
       "\n"
       "  hiplift app.cu > app.hip             one file\n"
       "  hiplift --o-dir=hip src              a tree, into a new one\n"
       "  hiplift --inplace src                a tree, keeping .prehip backups\n"
       "  hiplift --report=port.html src       what will not port, and what to do");
  hiplift_option option;
  const char *title = NULL;
  for (size_t row = 0; hiplift_get_option(row, &option); row++) {
    if (!option.name)
      title = option.help;
    if (!option.name || option.refused)
      continue;
    if (title)
      printf("\n%s:\n", title);
    title = NULL;
    print_option(&option);
  }
  puts("\nThe exit status is 0, or 1 if a file failed, or 2 if the command line is wrong.");
}

void print_version(void) {
  puts("hiplift " COMMAND_VERSION "\n"
       "CUDA version 13.0\n"
       "HIP version 7.2.4");
}
