// Translates or copies one item. Jobs share nothing that changes, so they can run at once.
#ifndef HIPLIFT_COMMAND_JOB_H
#define HIPLIFT_COMMAND_JOB_H

#include "plan.h"
#include "report/report.h"
#include "support/statistics.h"

typedef struct outcome {
  bool failed;
  bool counted;   ///< It is a source file, and belongs in statistics and reports.
  char *messages; ///< For standard error.
  size_t messages_length;
  hiplift_statistics statistics; ///< If an option needs them.
  finding_list findings;         ///< If there is to be a report.
  hiplift_words helpers;         ///< The headers of hiplift's that the translation includes.
  hiplift_words includes;        ///< Included names that do not look like a source file's.
} outcome;

outcome do_job(const plan *plan, const item *item, bool in_colour);
void outcome_free(outcome *outcome);

#endif
