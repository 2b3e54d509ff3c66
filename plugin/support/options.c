#include "support/options.h"

#include "support/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef enum option_kind {
  FLAG,    // Sets a bool. As with LLVM's tools, "=false" clears it.
  TEXT,    // Replaces a string.
  LIST,    // Adds to a list.
  WORDS,   // Adds each of several words between commas to a list.
  COUNT,   // A small positive number.
  ARCH,    // A compute capability.
  WARP,    // "32" or "native".
  RULES,   // Loads a rule file.
  CHECK,   // Adds a check's name to a list.
  IGNORED, // Accepted.
  REFUSED, // An error that says what to use instead.
} option_kind;

typedef struct option_row {
  const char *name, *argument, *help;
  hiplift_interface interfaces;
  option_kind kind;
  size_t field;
} option_row;

static const option_row rows[] = {
#define GROUP(title) {NULL, "", title, HIPLIFT_BOTH, IGNORED, 0},
#define OPTION(name, argument, interfaces, kind, field, help)                                      \
  {name, argument, help, HIPLIFT_##interfaces, kind, offsetof(hiplift_settings, field)},
#include "support/options.def"
};

enum { ROW_COUNT = sizeof rows / sizeof *rows, MAX_COUNT = 1024 };

bool hiplift_get_option(size_t index, hiplift_option *option) {
  if (index >= ROW_COUNT)
    return false;
  const option_row *row = &rows[index];
  *option =
      (hiplift_option){row->name, row->argument, row->help, row->interfaces, row->kind == REFUSED};
  return true;
}

static const char *skip_prefix(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : text;
}

unsigned hiplift_parse_cuda_arch(const char *text) {
  const char *digits = skip_prefix(skip_prefix(text, "sm_"), "compute_");
  if (!isdigit((unsigned char)*digits))
    return 0;
  char *end = NULL;
  unsigned long value = strtoul(digits, &end, 10);
  if (value > 2000)
    return 0;
  if (end[0] == '.' && isdigit((unsigned char)end[1])) {
    value = value * 100 + (unsigned long)(end[1] - '0') * 10;
    end += 2;
  } else if (value < 200 || digits != text) {
    value *= 10;
  }
  end += *end == 'a' || *end == 'f';
  return *end == '\0' && value >= 200 && value < 2000 && value % 10 == 0 ? (unsigned)value : 0;
}

static bool reject(const option_row *row, const char *argument, const char *expected,
                   hiplift_problem *problem) {
  return hiplift_fail(problem, "invalid value '%s' for option '%s'; expected %s", argument,
                      row->name, expected);
}

static bool set_flag(bool *flag, const option_row *row, const char *argument,
                     hiplift_problem *problem) {
  bool on = !argument || strcasecmp(argument, "true") == 0 || strcmp(argument, "1") == 0;
  if (!on && strcasecmp(argument, "false") != 0 && strcmp(argument, "0") != 0)
    return reject(row, argument, "no value, 'true' or 'false'", problem);
  *flag = on;
  return true;
}

static bool set_text(char **text, const char *argument) {
  free(*text);
  *text = strdup(argument);
  return *text != NULL;
}

static bool add_words(hiplift_words *words, const char *list) {
  while (*(list += strspn(list, ","))) {
    size_t length = strcspn(list, ",");
    if (!hiplift_words_add_part(words, list, length))
      return false;
    list += length;
  }
  return true;
}

static bool set_count(unsigned *count, const option_row *row, const char *argument,
                      hiplift_problem *problem) {
  char *end = NULL;
  long value = strtol(argument, &end, 10);
  if (*end || value < 1 || value > MAX_COUNT)
    return reject(row, argument, "a number from 1 to 1024", problem);
  *count = (unsigned)value;
  return true;
}

static bool load_rules(hiplift_settings *settings, const char *path, hiplift_problem *problem) {
  if (!settings->rules)
    settings->engine.rules = settings->rules = hiplift_rules_new();
  if (!settings->rules || !hiplift_words_add(&settings->rule_files, path))
    return hiplift_fail_on_memory(problem);
  hiplift_file file;
  if (!hiplift_read_file(path, &file, problem))
    return false;
  hiplift_rules_error error = {0};
  bool added = hiplift_rules_add(settings->rules, file.text, file.length, &error);
  free(file.text);
  if (!added && error.line == 0)
    return hiplift_fail_on_memory(problem);
  return added || hiplift_fail(problem, "%s:%zu: %s", path, error.line, error.message);
}

static bool add_check(hiplift_words *checks, const char *argument, hiplift_problem *problem) {
  const char *name = skip_prefix(argument, "hiplift-");
  if (!hiplift_find_check(name))
    return hiplift_fail(problem, "unknown check '%s' in 'Wno-%s'; see 'hiplift --explain checks'",
                        name, argument);
  return hiplift_words_include(checks, name) || hiplift_fail_on_memory(problem);
}

static bool store_argument(hiplift_settings *settings, const option_row *row, const char *argument,
                           hiplift_problem *problem) {
  void *field = (char *)settings + row->field;
  switch (row->kind) {
  case TEXT:
    return set_text(field, argument) || hiplift_fail_on_memory(problem);
  case LIST:
    return hiplift_words_add(field, argument) || hiplift_fail_on_memory(problem);
  case WORDS:
    return add_words(field, argument) || hiplift_fail_on_memory(problem);
  case COUNT:
    return set_count(field, row, argument, problem);
  case ARCH:
    *(unsigned *)field = hiplift_parse_cuda_arch(argument);
    return *(unsigned *)field ||
           reject(row, argument, "a compute capability such as 80, 800 or sm_80", problem);
  case WARP:
    *(bool *)field = strcmp(argument, "native") == 0;
    return *(bool *)field || strcmp(argument, "32") == 0 ||
           reject(row, argument, "'32' or 'native'", problem);
  case RULES:
    return load_rules(settings, argument, problem);
  case CHECK:
    return add_check(field, argument, problem);
  default:
    return true;
  }
}

static const char *separator_of(const option_row *row) {
  return row->argument[0] && row->kind != CHECK ? "=" : "";
}

static bool reject_name(hiplift_interface interface, const char *name, hiplift_problem *problem) {
  hiplift_fail(problem, "unknown option '%.200s'; the options are", name);
  const char *comma = "";
  for (const option_row *row = rows; row < rows + ROW_COUNT; row++) {
    if (!row->name || !(row->interfaces & interface) || row->kind == REFUSED)
      continue;
    hiplift_problem start = *problem;
    hiplift_fail(problem, "%s%s %s%s%s", start.message, comma, row->name, separator_of(row),
                 row->argument);
    comma = ",";
  }
  return false;
}

bool hiplift_set_option(hiplift_settings *settings, hiplift_interface interface, const char *name,
                        const char *argument, hiplift_problem *problem) {
  const option_row *row = rows;
  while (!row->name || !(row->interfaces & interface) || strcmp(row->name, name) != 0)
    if (++row == rows + ROW_COUNT)
      return reject_name(interface, name, problem);
  if (row->kind == REFUSED)
    return hiplift_fail(problem, "option '%s' is not supported: %s", name, row->help);
  if (!row->argument[0])
    return set_flag((bool *)((char *)settings + row->field), row, argument, problem);
  // Scripts pass empty lists, as in -whitelist="$names".
  if (!argument || (!argument[0] && row->kind != WORDS && row->kind != IGNORED))
    return hiplift_fail(problem, "option '%s' needs a value, as in '%s%s%s'", name, name,
                        separator_of(row), row->argument);
  return store_argument(settings, row, argument, problem);
}

bool hiplift_apply_option(hiplift_settings *settings, hiplift_interface interface,
                          const char *option, hiplift_problem *problem) {
  const char *check = skip_prefix(option, "Wno-");
  if (check != option)
    return hiplift_set_option(settings, interface, "Wno-", check, problem);
  const char *equals = strchrnul(option, '=');
  char *name = strndup(option, (size_t)(equals - option));
  bool done =
      name ? hiplift_set_option(settings, interface, name, *equals ? equals + 1 : NULL, problem)
           : hiplift_fail_on_memory(problem);
  free(name);
  return done;
}

void hiplift_settings_free(hiplift_settings *settings) {
  for (const option_row *row = rows; row < rows + ROW_COUNT; row++) {
    void *field = (char *)settings + row->field;
    if (row->kind == LIST || row->kind == WORDS || row->kind == RULES || row->kind == CHECK)
      hiplift_words_free(field);
    if (row->kind == TEXT) {
      free(*(char **)field);
      *(char **)field = NULL; // Two options may share a field.
    }
  }
  hiplift_rules_free(settings->rules);
  *settings = (hiplift_settings){0};
}
