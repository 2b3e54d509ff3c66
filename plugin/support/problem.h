// How a support function says what went wrong. The caller decides how to print it.
#ifndef HIPLIFT_SUPPORT_PROBLEM_H
#define HIPLIFT_SUPPORT_PROBLEM_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hiplift_problem {
  char message[4608]; ///< In lower case, with room for the longest path.
} hiplift_problem;

/// Formats the message and returns false, so that a caller can `return hiplift_fail(...)`.
__attribute__((format(printf, 2, 3))) bool hiplift_fail(hiplift_problem *problem,
                                                        const char *format, ...);
/// Fails with "cannot ACTION 'PATH': " and the text of errno, which it keeps.
bool hiplift_fail_on(hiplift_problem *problem, const char *action, const char *path);
bool hiplift_fail_on_memory(hiplift_problem *problem);

#ifdef __cplusplus
}
#endif
#endif
