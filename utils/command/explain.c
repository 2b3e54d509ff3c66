#include "explain.h"

#include "console.h"

#include <stdlib.h>
#include <string.h>

static void list_checks(void) {
  size_t count = 0;
  const hiplift_check *checks = hiplift_checks(&count);
  for (size_t i = 0; i < count; i++)
    printf("hiplift-%-20s %s\n", checks[i].name, checks[i].summary);
}

// Takes the name as a diagnostic shows it, too: "[hiplift-ptx]".
static const hiplift_check *find_check(const char *name) {
  name += name[0] == '[';
  if (strncmp(name, "hiplift-", strlen("hiplift-")) == 0)
    name += strlen("hiplift-");
  char *bare = checked(strndup(name, strcspn(name, "]")));
  const hiplift_check *check = hiplift_find_check(bare);
  free(bare);
  return check;
}

static void explain_check(const hiplift_check *check) {
  printf("hiplift-%s: %s\n\n%s\n\n"
         "To silence it, pass -Wno-%s (to the plugin, -fplugin-arg-hiplift-Wno-%s),\n"
         "or end the line with // NOLINT(hiplift-%s).\n",
         check->name, check->summary, check->remedy, check->name, check->name, check->name);
}

static void print_fact(const char *label, const char *before, const char *value) {
  if (value && value[0])
    printf("  %-14s%s%s\n", label, before, value);
}

static void explain_mapping(const char *name, const hiplift_mapping *mapping,
                            const hiplift_options *options) {
  if (!mapping->target)
    printf("%s has no counterpart in ROCm\n", name);
  else if (strcmp(mapping->target, name) == 0)
    printf("%s keeps its name\n", name);
  else
    printf("%s becomes %s\n", name, mapping->target);

  hiplift_options roc_options = *options;
  roc_options.roc = true;
  hiplift_mapping roc;
  if (hiplift_lookup(name, &roc_options, &roc) && roc.target &&
      (!mapping->target || strcmp(roc.target, mapping->target) != 0))
    print_fact("with --roc:", "", roc.target);

  print_fact("library:", "", mapping->library);
  print_fact("category:", "", mapping->category);
  print_fact("includes:", "", mapping->needs);
  const char *product = strcmp(mapping->library, "dnn") == 0 ? "in cuDNN " : "in CUDA ";
  print_fact("deprecated:", product, mapping->deprecated);
  print_fact("removed:", product, mapping->removed);
  print_fact("experimental:", "needs --experimental, and ROCm ", mapping->experimental);
  print_fact("value:", "", mapping->renumbered ? "differs from CUDA's; use the name" : "");
  print_fact("loses:", "", mapping->lossy);
  print_fact("alternative:", "", mapping->instead);
  print_fact("note:", "", mapping->note);
}

// `rest` is a call row after its name.
static void explain_call(const char *rest) {
  int count_length = (int)strcspn(rest, " ");
  if (count_length)
    printf("  with %.*s arguments", count_length - 1, rest + 1);
  else
    fputs("  any call", stdout);
  const char *condition = strstr(rest, " when=roc")      ? " and --roc"
                          : strstr(rest, " when=native") ? " and --warp=native"
                                                         : "";
  const char *text = rest + count_length + 1;
  if (*text == '-')
    text = "unsupported";
  bool quoted = *text == '"';
  printf("%s: %.*s\n", condition, (int)strcspn(text + quoted, quoted ? "\"" : " "), text + quoted);
}

// Prints the built-in rows that rewrite calls of `name`, and returns whether there are any.
static bool explain_calls(const char *name) {
  char *rules = checked(hiplift_dump_rules());
  char *start = format_text("call %s", name);
  size_t length = strlen(start);
  bool found = false;
  char *rest = rules;
  for (const char *row = NULL; (row = strsep(&rest, "\n"));) {
    if (strncmp(row, start, length) != 0 || (row[length] != '/' && row[length] != ' ') ||
        !strchr(row + length, ' '))
      continue;
    if (!found)
      printf("Calls of %s are rewritten, where $0 is the first argument:\n", name);
    found = true;
    explain_call(row + length);
  }
  free(start);
  free(rules);
  return found;
}

static bool explain_name(const char *name, const hiplift_options *options) {
  hiplift_options builtin_options = *options;
  builtin_options.rules = NULL;
  hiplift_mapping mapping, builtin;
  if (!hiplift_lookup(name, options, &mapping))
    return explain_calls(name);
  explain_mapping(name, &mapping, options);
  // A row of the user's overrides all built-in ones.
  if (hiplift_lookup(name, &builtin_options, &builtin) && builtin.target == mapping.target)
    explain_calls(name);
  return true;
}

bool explain(const char *name, const hiplift_options *options) {
  const hiplift_check *check = find_check(name);
  if (strcmp(name, "checks") == 0)
    list_checks();
  else if (check)
    explain_check(check);
  else if (!explain_name(name, options))
    return complain("'%s' is neither a check nor a CUDA name that hiplift knows; "
                    "'--explain checks' lists the checks, and '--dump-rules' the names",
                    name);
  return true;
}
