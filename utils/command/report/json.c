// The report's two JSON formats: hiplift's own, and SARIF 2.1.0.
#include "console.h"
#include "report/report.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

// For json_pack(), whose "I" takes exactly this type.
static json_int_t number(size_t value) { return (json_int_t)value; }

static void append(json_t *array, json_t *value) {
  require_memory(json_array_append_new(array, value) == 0);
}

static void print_document(json_t *document, FILE *stream) {
  require_memory(document &&
                 json_dumpf(document, stream, JSON_INDENT(2) | JSON_REAL_PRECISION(4)) == 0);
  fputc('\n', stream);
  json_decref(document);
}

static double percent_translated(const tally *tally) {
  return (double)permille_translated(tally) / 10;
}

static json_t *pack_libraries(const report *report) {
  json_t *list = json_array();
  for (size_t i = 0; i < report->library_count; i++) {
    const tally *library = &report->libraries[i];
    append(list, json_pack("{ss sI sI sf}", "name", library->name, "translated",
                           number(library->translated), "unsupported", number(library->unsupported),
                           "percent", percent_translated(library)));
  }
  return list;
}

static json_t *pack_causes(const report *report) {
  json_t *list = json_array();
  for (size_t i = 0; i < report->cause_count; i++) {
    const cause *cause = &report->causes[i];
    append(list,
           json_pack("{ss+ ss ss sI sI ss ss}", "check", "hiplift-", cause->check->name, "library",
                     cause->library, "severity", cause->blocks ? "blocker" : "warning", "count",
                     number(cause->count), "files", number(cause->file_count), "summary",
                     cause->check->summary, "remedy", cause->check->remedy));
  }
  return list;
}

static json_t *pack_files(const report *report) {
  json_t *list = json_array();
  for (size_t i = 0; i < report->file_count; i++) {
    const tally *file = &report->files[i];
    append(list, json_pack("{ss sI sI sI sI sI}", "path", file->name, "lines", number(file->lines),
                           "translated", number(file->translated), "unsupported",
                           number(file->unsupported), "blockers", number(file->blockers),
                           "warnings", number(file->warnings)));
  }
  return list;
}

static json_t *pack_diagnostics(const report *report) {
  static const char *const severities[] = {
      [HIPLIFT_WARNING] = "warning", [HIPLIFT_BLOCKER] = "blocker", [HIPLIFT_ERROR] = "error"};
  json_t *list = json_array();
  for (size_t i = 0; i < report->findings.count; i++) {
    const finding *finding = &report->findings.items[i];
    const hiplift_diagnostic *diagnostic = &finding->diagnostic;
    append(list, json_pack("{ss sI sI ss ss+ ss ss ss ss}", "file", finding->file, "line",
                           number(finding->line), "column", number(finding->column), "severity",
                           severities[diagnostic->severity], "check", "hiplift-", diagnostic->check,
                           "library", diagnostic->library, "subject", diagnostic->subject,
                           "message", diagnostic->message, "source", finding->excerpt));
  }
  return list;
}

void print_json(const report *report, FILE *stream) {
  const tally *total = &report->total;
  json_t *summary =
      json_pack("{sI sI sI sI sI sf sI sI}", "files", number(report->file_count),
                "files_without_blockers", number(report->ready_files), "lines",
                number(total->lines), "translated", number(total->translated), "unsupported",
                number(total->unsupported), "percent", percent_translated(total), "blockers",
                number(total->blockers), "warnings", number(total->warnings));
  print_document(json_pack("{si ss so so so so so}", "format", 1, "version", COMMAND_VERSION,
                           "summary", summary, "libraries", pack_libraries(report), "causes",
                           pack_causes(report), "files", pack_files(report), "diagnostics",
                           pack_diagnostics(report)),
                 stream);
}

static json_t *pack_uri(const char *path) {
  char *uri = checked(malloc(strlen(path) * 3 + sizeof "file://"));
  char *end = stpcpy(uri, path[0] == '/' ? "file://" : "");
  while (strncmp(path, "./", 2) == 0)
    path += 1 + strspn(path + 1, "/");
  for (const unsigned char *p = (const unsigned char *)path; *p; p++)
    end += sprintf(end, isalnum(*p) || strchr("/-._~", *p) ? "%c" : "%%%02X", *p);
  json_t *value = json_string(uri);
  free(uri);
  return value;
}

// Returns NULL for a finding about a whole file.
static json_t *pack_region(const finding *finding) {
  if (finding->line == 0)
    return NULL;
  const char *mark = finding->excerpt + finding->mark_offset;
  size_t end = finding->character;
  for (size_t i = 0; i < finding->mark_length; i++)
    end += ((unsigned char)mark[i] & 0xC0U) != 0x80;
  return checked(json_pack("{sI sI sI s{ss%}}", "startLine", number(finding->line), "startColumn",
                           number(finding->character), "endColumn", number(end), "snippet", "text",
                           mark, finding->mark_length));
}

static json_t *pack_result(const finding *finding) {
  const hiplift_diagnostic *diagnostic = &finding->diagnostic;
  return json_pack("{ss+ ss s{ss} s[{s{s{so} so*}}] s{ss ss}}", "ruleId", "hiplift-",
                   diagnostic->check, "level",
                   diagnostic->severity == HIPLIFT_WARNING ? "warning" : "error", "message", "text",
                   diagnostic->message, "locations", "physicalLocation", "artifactLocation", "uri",
                   pack_uri(finding->file), "region", pack_region(finding), "properties", "library",
                   diagnostic->library, "subject", diagnostic->subject);
}

void print_sarif(const report *report, FILE *stream) {
  size_t count = 0;
  const hiplift_check *checks = hiplift_checks(&count);
  json_t *rules = json_array(), *results = json_array();
  for (size_t i = 0; i < count; i++)
    append(rules,
           json_pack("{ss+ s{ss} s{ss}}", "id", "hiplift-", checks[i].name, "shortDescription",
                     "text", checks[i].summary, "help", "text", checks[i].remedy));
  for (size_t i = 0; i < report->findings.count; i++)
    append(results, pack_result(&report->findings.items[i]));
  json_t *run = json_pack("{s{s{ss ss so}} ss so}", "tool", "driver", "name", "hiplift", "version",
                          COMMAND_VERSION, "rules", rules, "columnKind", "unicodeCodePoints",
                          "results", results);
  print_document(json_pack("{ss ss s[o]}", "$schema",
                           "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
                           "sarif-schema-2.1.0.json",
                           "version", "2.1.0", "runs", run),
                 stream);
}
