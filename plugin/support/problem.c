#include "support/problem.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool hiplift_fail(hiplift_problem *problem, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(problem->message, sizeof problem->message, format, arguments);
  va_end(arguments);
  return false;
}

bool hiplift_fail_on(hiplift_problem *problem, const char *action, const char *path) {
  int code = errno;
  char reason[128];
  hiplift_fail(problem, "cannot %s '%s': %s", action, path,
               strerror_r(code, reason, sizeof reason));
  errno = code;
  return false;
}

bool hiplift_fail_on_memory(hiplift_problem *problem) {
  return hiplift_fail(problem, "out of memory");
}
