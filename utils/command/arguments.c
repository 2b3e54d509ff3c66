#include "arguments.h"

#include "console.h"
#include "report/report.h"
#include "support/paths.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { OPERAND = 1, FIRST_ROW = 256 };

static struct option *list_long_options(void) {
  hiplift_option option;
  size_t rows = 0;
  while (hiplift_get_option(rows, &option))
    rows++;
  struct option *list = checked(calloc(rows + 1, sizeof *list));
  struct option *next = list;
  for (size_t row = 0; row < rows && hiplift_get_option(row, &option); row++)
    if (option.name && (option.interfaces & HIPLIFT_COMMAND))
      *next++ =
          (struct option){option.name, option.argument[0] ? required_argument : optional_argument,
                          NULL, FIRST_ROW + (int)row};
  return list;
}

// Applies what getopt returned, or returns false after an error.
static bool apply(arguments *arguments, int code, char *value) {
  const char *name = code == 'I' ? "I" : code == 'D' ? "D" : "jobs";
  if (code == OPERAND) {
    require_memory(hiplift_words_add(&arguments->inputs, value));
    return true;
  }
  if (code == '?') {
    say(stderr, "note", "'hiplift --help' lists the options");
    return false;
  }
  if (code == 'W') {
    if (strncmp(value, "no-", strlen("no-")) != 0)
      return complain("unknown option '-W%s'; there are -Werror and -Wno-NAME", value);
    name = "Wno-";
    value += strlen("no-");
  }
  hiplift_option option;
  if (code >= FIRST_ROW && hiplift_get_option((size_t)(code - FIRST_ROW), &option))
    name = option.name;
  hiplift_problem problem;
  return hiplift_set_option(&arguments->settings, HIPLIFT_COMMAND, name, value, &problem) ||
         complain("%s", problem.message);
}

static bool read_options(int argc, char **argv, arguments *arguments) {
  static char program[] = "hiplift: error"; // getopt starts its messages with argv[0].
  argv[0] = program;
  for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
    if (strncmp(argv[i], "--Wno-", strlen("--Wno-")) == 0)
      argv[i]++;
  struct option *long_options = list_long_options();
  bool valid = true;
  for (int code = 0;
       valid && (code = getopt_long_only(argc, argv, "-I:D:W:j:", long_options, NULL)) != -1;)
    valid = apply(arguments, code, optarg);
  free(long_options);
  for (; valid && optind < argc; optind++)
    require_memory(hiplift_words_add(&arguments->settings.compiler_flags, argv[optind]));
  return valid;
}

static destination choose_destination(const hiplift_settings *settings) {
  if (settings->no_output)
    return TO_NOWHERE;
  if (settings->in_place)
    return IN_PLACE;
  if (settings->output_file)
    return strcmp(settings->output_file, "-") == 0 ? TO_STDOUT : TO_FILE;
  if (settings->out)
    return TO_FOLDER;
  return settings->reports.count ? TO_NOWHERE : TO_STDOUT;
}

static bool check_combination(const arguments *arguments) {
  const hiplift_settings *settings = &arguments->settings;
  if (settings->in_place && (settings->output_file || settings->out))
    return complain("--inplace cannot be combined with -o or --o-dir");
  if (settings->output_file && arguments->inputs.count > 1)
    return complain("-o takes one input file; use --o-dir=DIR for several");
  if (hiplift_words_have(&arguments->inputs, "-") &&
      (arguments->destination == IN_PLACE || arguments->destination == TO_FOLDER))
    return complain("standard input has no name for --inplace or --o-dir; use -o FILE");
  for (size_t i = 0; i < settings->reports.count; i++)
    if (!is_report_name(settings->reports.items[i]))
      return complain("cannot tell the format of the report '%s'; end its name in .html, .json or "
                      ".sarif",
                      settings->reports.items[i]);
  return true;
}

// As in hipify-clang, --o-dir is also the folder for the files that other options name.
static void move_into(const char *folder, char **path) {
  if (!folder || !*path || strcmp(*path, "-") == 0)
    return;
  char *moved = checked(hiplift_join_path(folder, *path));
  free(*path);
  *path = moved;
}

bool parse_arguments(int argc, char **argv, arguments *arguments) {
  if (!read_options(argc, argv, arguments))
    return false;
  hiplift_settings *settings = &arguments->settings;
  settings->no_output |= settings->examine;
  settings->print_statistics |= settings->examine;
  settings->write_csv |= settings->csv_file != NULL;
  move_into(settings->out, &settings->output_file);
  move_into(settings->out, &settings->csv_file);
  arguments->destination = choose_destination(settings);
  return check_combination(arguments);
}

void arguments_free(arguments *arguments) {
  hiplift_settings_free(&arguments->settings);
  hiplift_words_free(&arguments->inputs);
}
