#include "support/statistics.h"

#include "support/words.h"

#include <stdlib.h>
#include <string.h>

static const char *or_empty(const char *text) { return text ? text : ""; }

static int compare(const hiplift_count *count, const hiplift_use *use) {
  int order = strcmp(count->name, use->name);
  return order ? order : strcmp(or_empty(count->target), or_empty(use->target));
}

// Copies the four strings into one block, which `name` owns.
static hiplift_count copy_use(const hiplift_use *use) {
  const char *parts[] = {use->name, or_empty(use->target), or_empty(use->library),
                         or_empty(use->category)};
  char *block =
      malloc(strlen(parts[0]) + strlen(parts[1]) + strlen(parts[2]) + strlen(parts[3]) + 4);
  if (!block)
    return (hiplift_count){0};
  char *next = block;
  for (size_t i = 0; i < 4; i++) {
    const char *original = parts[i];
    parts[i] = next;
    next = stpcpy(next, original) + 1;
  }
  return (hiplift_count){block, use->target ? parts[1] : NULL, parts[2], parts[3], 0};
}

static bool insert(hiplift_statistics *statistics, size_t index, const hiplift_use *use) {
  hiplift_count *counts = hiplift_make_room(statistics->counts, statistics->count,
                                            &statistics->capacity, sizeof *counts);
  if (!counts)
    return false;
  statistics->counts = counts;
  hiplift_count copy = copy_use(use);
  if (!copy.name)
    return false;
  memmove(counts + index + 1, counts + index, (statistics->count++ - index) * sizeof *counts);
  counts[index] = copy;
  return true;
}

static bool count_use(hiplift_statistics *statistics, const hiplift_use *use, size_t times) {
  size_t low = 0;
  for (size_t high = statistics->count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (compare(&statistics->counts[middle], use) < 0)
      low = middle + 1;
    else
      high = middle;
  }
  bool known = low < statistics->count && compare(&statistics->counts[low], use) == 0;
  if (!known && !insert(statistics, low, use))
    return false;
  statistics->counts[low].count += times;
  *(use->target ? &statistics->converted : &statistics->unconverted) += times;
  return true;
}

static void count_lines(hiplift_statistics *statistics, const hiplift_source *source,
                        const hiplift_result *result) {
  char line_end = memchr(source->text, '\n', source->length) ? '\n' : '\r';
  size_t edit = result->prologue_length ? 1 : 0;
  for (size_t start = 0, end = 0; start < source->length; start = end) {
    const char *newline = memchr(source->text + start, line_end, source->length - start);
    end = newline ? (size_t)(newline - source->text) + 1 : source->length;
    statistics->lines++;
    statistics->changed_lines += edit < result->edit_count && result->edits[edit].offset < end;
    for (; edit < result->edit_count && result->edits[edit].offset < end; edit++)
      statistics->replaced_bytes += result->edits[edit].length;
  }
}

bool hiplift_statistics_add(hiplift_statistics *statistics, const hiplift_source *source,
                            const hiplift_result *result, size_t warnings) {
  statistics->warnings += warnings;
  statistics->bytes += source->length;
  count_lines(statistics, source, result);
  for (size_t i = 0; i < result->use_count; i++)
    if (!count_use(statistics, &result->uses[i], 1))
      return false;
  return true;
}

bool hiplift_statistics_merge(hiplift_statistics *total, const hiplift_statistics *part) {
  total->warnings += part->warnings;
  total->lines += part->lines;
  total->bytes += part->bytes;
  total->changed_lines += part->changed_lines;
  total->replaced_bytes += part->replaced_bytes;
  for (size_t i = 0; i < part->count; i++) {
    const hiplift_count *count = &part->counts[i];
    hiplift_use use = {0, count->name, count->target, count->library, count->category};
    if (!count_use(total, &use, count->count))
      return false;
  }
  return true;
}

void hiplift_statistics_print(const hiplift_statistics *statistics, const char *name,
                              FILE *stream) {
  fprintf(stream,
          "\n[HIPIFY] info: file '%s' statistics:\n"
          "  CONVERTED refs count: %zu\n"
          "  TOTAL lines of code: %zu\n"
          "  WARNINGS: %zu\n"
          "[HIPIFY] info: CONVERTED refs by names:\n",
          name, statistics->converted, statistics->lines, statistics->warnings);
  const hiplift_count *counts = statistics->counts;
  for (size_t i = 0; i < statistics->count; i++)
    if (counts[i].target)
      fprintf(stream, "  %s => %s: %zu\n", counts[i].name, counts[i].target, counts[i].count);
  if (statistics->unconverted)
    fputs("[HIPIFY] info: UNCONVERTED refs by names:\n", stream);
  for (size_t i = 0; i < statistics->count; i++)
    if (!counts[i].target)
      fprintf(stream, "  %s: %zu\n", counts[i].name, counts[i].count);
}

void hiplift_statistics_free(hiplift_statistics *statistics) {
  for (size_t i = 0; i < statistics->count; i++)
    free(statistics->counts[i].name);
  free(statistics->counts);
  *statistics = (hiplift_statistics){0};
}
