// Counts what was translated, and prints it in the form that hipify-perl does.
#ifndef HIPLIFT_SUPPORT_STATISTICS_H
#define HIPLIFT_SUPPORT_STATISTICS_H

#include "hiplift.h"

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

/// How often one CUDA name became one target.
typedef struct hiplift_count {
  char *name;
  const char *target; ///< NULL if it is unsupported.
  const char *library, *category;
  size_t count;
} hiplift_count;

/// All zero is empty. It owns its strings.
typedef struct hiplift_statistics {
  size_t converted, unconverted, warnings;            ///< Occurrences.
  size_t lines, bytes, changed_lines, replaced_bytes; ///< Of the source.
  hiplift_count *counts;                              ///< Sorted by name, then by target.
  size_t count, capacity;
} hiplift_statistics;

/// Adds one translation, for which `warnings` diagnostics were shown. False means no memory.
bool hiplift_statistics_add(hiplift_statistics *statistics, const hiplift_source *source,
                            const hiplift_result *result, size_t warnings);
/// Adds `part` to `total`. False means no memory.
bool hiplift_statistics_merge(hiplift_statistics *total, const hiplift_statistics *part);
/// `name` is the file's, or "GLOBAL" for a total.
void hiplift_statistics_print(const hiplift_statistics *statistics, const char *name, FILE *stream);
void hiplift_statistics_free(hiplift_statistics *statistics);

#ifdef __cplusplus
}
#endif
#endif
