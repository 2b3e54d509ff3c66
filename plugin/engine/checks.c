// The registry of checks.
#include "hiplift.h"

#include <string.h>

static const hiplift_check checks[] = {
#define CHECK(name, summary, remedy) {name, summary, remedy},
#include "checks.def"
#undef CHECK
};

const hiplift_check *hiplift_checks(size_t *count) {
  *count = sizeof checks / sizeof *checks;
  return checks;
}

const hiplift_check *hiplift_find_check(const char *name) {
  for (size_t i = 0; i < sizeof checks / sizeof *checks; i++)
    if (strcmp(checks[i].name, name) == 0)
      return &checks[i];
  return NULL;
}
