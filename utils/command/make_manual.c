// Build tool: prints the manual page, which is its template with the options in place of @OPTIONS@.
#include "console.h"
#include "help.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

// A bare hyphen would be typeset as one that cannot be pasted into a shell.
static void print_roff_line(const char *before, const char *text, const char *after) {
  fputs(before, stdout);
  for (; *text; text++)
    printf(*text == '-' ? "\\%c" : "%c", *text);
  puts(after);
}

static void print_options(void) {
  hiplift_option option;
  for (size_t row = 0; hiplift_get_option(row, &option); row++) {
    if (!option.name) {
      print_roff_line(".SS ", option.help, "");
      continue;
    }
    char *spelling = spell_option(&option);
    print_roff_line(option.help[0] ? ".TP\n\\fB" : ".br\n\\fB", spelling, "\\fR");
    if (option.help[0])
      print_roff_line(option.refused ? "An error: " : "\\&", option.help,
                      option.refused ? "." : "");
    free(spelling);
  }
}

int main(int argc, char **argv) {
  static const char marker[] = "@OPTIONS@\n";
  hiplift_file page;
  hiplift_problem problem;
  if (argc != 2 || !hiplift_read_file(argv[1], &page, &problem)) {
    complain("%s", argc == 2 ? problem.message : "usage: make-manual TEMPLATE");
    return EXIT_FAILURE;
  }
  const char *place = strstr(page.text, marker);
  if (place) {
    printf("%.*s", (int)(place - page.text), page.text);
    print_options();
    fputs(place + strlen(marker), stdout);
  }
  free(page.text);
  return place && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
