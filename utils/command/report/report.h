// The porting report: what it knows about a run. Each format renders it in a file of its own.
#ifndef HIPLIFT_COMMAND_REPORT_REPORT_H
#define HIPLIFT_COMMAND_REPORT_REPORT_H

#include "finding.h"
#include "support/statistics.h"

/// Owns the strings of its findings, which are valid UTF-8.
typedef struct finding_list {
  finding *items;
  size_t count, capacity;
} finding_list;

void keep_finding(finding_list *list, const finding *finding);
void finding_list_free(finding_list *list);

/// Counts for a file, a library or the whole run.
typedef struct tally {
  char *name;
  size_t lines, translated, unsupported;
  size_t blockers, warnings; ///< A file that was refused has a blocker.
} tally;

/// The findings of one check about one library, all blockers or all warnings.
typedef struct cause {
  const hiplift_check *check;
  const char *library;
  bool blocks;
  const finding **findings; ///< Those with one message stand together, in the order of the run.
  size_t count, file_count;
} cause;

/// All zero is empty.
typedef struct report {
  tally *files;
  size_t file_count, file_capacity;
  finding_list findings; ///< In the order of the run.

  // finish_report() works out the rest.
  tally total; ///< Its name is the project's.
  size_t ready_files;
  tally *libraries; ///< The most used first.
  size_t library_count;
  cause *causes; ///< Blockers first, and then the most frequent.
  size_t cause_count;
  const finding **by_cause;
} report;

/// Adds a file, and takes over its findings.
void add_to_report(report *report, const char *name, const hiplift_statistics *statistics,
                   finding_list *findings);
void finish_report(report *report, const hiplift_statistics *total, const char *root);
void report_free(report *report);

/// Says whether the extension of `path` is that of a format.
bool is_report_name(const char *path);
/// Returns the report in the format that `path` asks for, in new memory.
char *render_report(const report *report, const char *path, size_t *length);

/// Returns the share of uses that were translated, in tenths of a percent, rounded down.
size_t permille_translated(const tally *tally);

void print_json(const report *report, FILE *stream);
void print_sarif(const report *report, FILE *stream);
void print_html(const report *report, FILE *stream);

#endif
