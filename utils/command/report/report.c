#include "report/report.h"

#include "console.h"
#include "support/paths.h"
#include "support/words.h"

#include <stdlib.h>
#include <string.h>

// Copies text as UTF-8, reading stray bytes as Latin-1, and returns the end. The copy can be twice
// as long. A null byte becomes a space, so that the copy is a C string.
static char *copy_as_utf8(char *to, const char *text, size_t length) {
  for (size_t i = 0, size = 0; i < length; i += size ? size : 1) {
    unsigned code = 0;
    size = decode_character(text + i, length - i, &code);
    if (size) {
      to = mempcpy(to, code ? text + i : " ", size);
    } else {
      *to++ = (char)(0xC0U | code >> 6U);
      *to++ = (char)(0x80U | (code & 0x3FU));
    }
  }
  *to = '\0';
  return to;
}

static char *new_utf8(const char *text) {
  char *copy = checked(malloc(strlen(text) * 2 + 1));
  copy_as_utf8(copy, text, strlen(text));
  return copy;
}

static void append_finding(finding_list *list, const finding *finding) {
  list->items =
      checked(hiplift_make_room(list->items, list->count, &list->capacity, sizeof *finding));
  list->items[list->count++] = *finding;
}

// Its strings share one block, which starts with the excerpt.
void keep_finding(finding_list *list, const finding *finding) {
  struct finding copy = *finding;
  const char **strings[] = {&copy.file, &copy.diagnostic.message, &copy.diagnostic.subject,
                            &copy.diagnostic.library, &copy.diagnostic.check};
  enum { STRING_COUNT = sizeof strings / sizeof *strings };
  size_t size = finding->excerpt_length + 1;
  for (size_t i = 0; i < STRING_COUNT; i++)
    size += strlen(*strings[i]) + 1;
  char *block = checked(malloc(size * 2));

  size_t mark_end = finding->mark_offset + finding->mark_length;
  char *mark = copy_as_utf8(block, finding->excerpt, finding->mark_offset);
  char *rest = copy_as_utf8(mark, finding->excerpt + finding->mark_offset, finding->mark_length);
  char *end = copy_as_utf8(rest, finding->excerpt + mark_end, finding->excerpt_length - mark_end);
  copy.excerpt = block;
  copy.mark_offset = (size_t)(mark - block);
  copy.mark_length = (size_t)(rest - mark);
  copy.excerpt_length = (size_t)(end - block);
  for (size_t i = 0; i < STRING_COUNT; i++) {
    const char *original = *strings[i];
    *strings[i] = ++end;
    end = copy_as_utf8(end, original, strlen(original));
  }
  append_finding(list, &copy);
}

void finding_list_free(finding_list *list) {
  for (size_t i = 0; i < list->count; i++)
    free((char *)list->items[i].excerpt);
  free(list->items);
  *list = (finding_list){0};
}

static bool blocks(const finding *finding) {
  return finding->diagnostic.severity != HIPLIFT_WARNING;
}

static tally start_tally(const char *name, const hiplift_statistics *statistics) {
  return (tally){
      new_utf8(name), statistics->lines, statistics->converted, statistics->unconverted, 0, 0};
}

void add_to_report(report *report, const char *name, const hiplift_statistics *statistics,
                   finding_list *findings) {
  tally file = start_tally(name, statistics);
  for (size_t i = 0; i < findings->count; i++) {
    ++*(blocks(&findings->items[i]) ? &file.blockers : &file.warnings);
    append_finding(&report->findings, &findings->items[i]);
  }
  findings->count = 0;
  report->files = checked(
      hiplift_make_room(report->files, report->file_count, &report->file_capacity, sizeof file));
  report->files[report->file_count++] = file;
}

static int compare_libraries(const void *a, const void *b) {
  const tally *first = a, *second = b;
  size_t uses = first->translated + first->unsupported;
  size_t other_uses = second->translated + second->unsupported;
  return uses != other_uses ? (uses > other_uses ? -1 : 1) : strcmp(first->name, second->name);
}

static void tally_libraries(report *report, const hiplift_statistics *total) {
  report->libraries = checked(calloc(total->count + 1, sizeof(tally)));
  for (const hiplift_count *count = total->counts; count && count < total->counts + total->count;
       count++) {
    char *name = new_utf8(count->library[0] ? count->library : "other");
    tally *library = report->libraries;
    while (library->name && strcmp(library->name, name) != 0)
      library++;
    report->library_count += !library->name;
    free(library->name);
    library->name = name;
    *(count->target ? &library->translated : &library->unsupported) += count->count;
  }
  qsort(report->libraries, report->library_count, sizeof(tally), compare_libraries);
}

static int compare_by_cause(const finding *a, const finding *b) {
  int order = (int)blocks(b) - (int)blocks(a);
  if (order == 0)
    order = strcmp(a->diagnostic.check, b->diagnostic.check);
  return order ? order : strcmp(a->diagnostic.library, b->diagnostic.library);
}

static int compare_in_run(const void *a, const void *b) {
  const finding *first = *(const finding *const *)a, *second = *(const finding *const *)b;
  int order = compare_by_cause(first, second);
  return order ? order : (first > second) - (first < second);
}

static int compare_messages(const void *a, const void *b) {
  int order = strcmp((*(const finding *const *)a)->diagnostic.message,
                     (*(const finding *const *)b)->diagnostic.message);
  return order ? order : compare_in_run(a, b);
}

static int compare_causes(const void *a, const void *b) {
  const cause *first = a, *second = b;
  if (first->blocks == second->blocks && first->count != second->count)
    return first->count > second->count ? -1 : 1;
  return compare_by_cause(first->findings[0], second->findings[0]);
}

// Makes a cause of the findings at the start of `findings` that belong together.
static cause gather_cause(const finding **findings, size_t available) {
  const finding *first = findings[0];
  const hiplift_check *check = hiplift_find_check(first->diagnostic.check);
  cause cause = {check ? check : hiplift_find_check("unsupported"),
                 first->diagnostic.library,
                 blocks(first),
                 findings,
                 1,
                 1};
  for (; cause.count < available && compare_by_cause(first, findings[cause.count]) == 0;
       cause.count++)
    cause.file_count += strcmp(findings[cause.count - 1]->file, findings[cause.count]->file) != 0;
  qsort(findings, cause.count, sizeof(finding *), compare_messages);
  return cause;
}

static void group_causes(report *report) {
  size_t count = report->findings.count;
  report->by_cause = checked(calloc(count + 1, sizeof(finding *)));
  report->causes = checked(calloc(count + 1, sizeof(cause)));
  for (size_t i = 0; i < count; i++)
    report->by_cause[i] = &report->findings.items[i];
  qsort(report->by_cause, count, sizeof(finding *), compare_in_run);
  for (size_t i = 0; i < count; i += report->causes[report->cause_count++].count)
    report->causes[report->cause_count] = gather_cause(report->by_cause + i, count - i);
  qsort(report->causes, report->cause_count, sizeof(cause), compare_causes);
}

void finish_report(report *report, const hiplift_statistics *total, const char *root) {
  report->total = start_tally(hiplift_name_of(root), total);
  for (size_t i = 0; i < report->file_count; i++) {
    report->total.blockers += report->files[i].blockers;
    report->total.warnings += report->files[i].warnings;
    report->ready_files += report->files[i].blockers == 0;
  }
  tally_libraries(report, total);
  group_causes(report);
}

static void tallies_free(tally *tallies, size_t count) {
  for (size_t i = 0; i < count; i++)
    free(tallies[i].name);
  free(tallies);
}

void report_free(report *report) {
  tallies_free(report->files, report->file_count);
  tallies_free(report->libraries, report->library_count);
  finding_list_free(&report->findings);
  free(report->total.name);
  free(report->causes);
  free(report->by_cause);
}

size_t permille_translated(const tally *tally) {
  size_t uses = tally->translated + tally->unsupported;
  return uses ? tally->translated * 1000 / uses : 1000;
}

typedef void printer(const report *report, FILE *stream);

static printer *find_printer(const char *path) {
  static const struct {
    const char *ending;
    printer *print;
  } formats[] = {{".html", print_html},
                 {".htm", print_html},
                 {".sarif", print_sarif},
                 {".sarif.json", print_sarif},
                 {".json", print_json}};
  for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
    size_t length = strlen(formats[i].ending);
    if (strlen(path) >= length && strcasecmp(path + strlen(path) - length, formats[i].ending) == 0)
      return formats[i].print;
  }
  return NULL;
}

bool is_report_name(const char *path) { return find_printer(path) != NULL; }

char *render_report(const report *report, const char *path, size_t *length) {
  char *text = NULL;
  FILE *stream = checked(open_memstream(&text, length));
  printer *print = find_printer(path);
  if (print)
    print(report, stream);
  require_memory(!ferror(stream) && fclose(stream) == 0);
  return text;
}
