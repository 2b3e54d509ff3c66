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

bool explain(const char *name, const hiplift_options *options) {
  const hiplift_check *check = find_check(name);
  hiplift_mapping mapping;
  if (strcmp(name, "checks") == 0)
    list_checks();
  else if (check)
    explain_check(check);
  else if (hiplift_lookup(name, options, &mapping))
    explain_mapping(name, &mapping, options);
  else
    return complain("'%s' is neither a check nor a CUDA name that hiplift knows; "
                    "'--explain checks' lists the checks, and '--dump-rules' the names",
                    name);
  return true;
}
