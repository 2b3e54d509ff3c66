// The report as one page that loads nothing else. Its script only adds the filter.
#include "console.h"
#include "report/report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The build makes these of page.css and page.js.
static const unsigned char style[] = {
#include "page.css.inc"
};
static const unsigned char script[] = {
#include "page.js.inc"
};

enum { FEW_FINDINGS = 30 };

static void print_part(const char *text, size_t length, FILE *stream) {
  for (const char *end = text + length; text < end; text++) {
    unsigned char byte = (unsigned char)*text;
    if (byte == '<' || byte == '>')
      fputs(byte == '<' ? "&lt;" : "&gt;", stream);
    else if (byte == '&' || byte == '"')
      fputs(byte == '&' ? "&amp;" : "&quot;", stream);
    else if (byte < ' ' && byte != '\t')
      fprintf(stream, "&#x%X;", 0x2400U + byte); // Unicode's picture of the control character.
    else
      fputc_unlocked(byte, stream);
  }
}

// Only `before` and `after` are markup.
static void print_text(const char *before, const char *text, const char *after, FILE *stream) {
  fputs(before, stream);
  print_part(text, strlen(text), stream);
  fputs(after, stream);
}

static const char *plural(size_t count) { return count == 1 ? "" : "s"; }

static void print_percent(const tally *tally, FILE *stream) {
  size_t permille = permille_translated(tally);
  if (permille == 1000)
    fputs("100%", stream);
  else
    fprintf(stream, "%zu.%zu%%", permille / 10, permille % 10);
}

static void print_head(const report *report, FILE *stream) {
  fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n",
        stream);
  print_text("<title>Porting report: ", report->total.name, "</title>\n", stream);
  fprintf(stream, "<style>\n%s</style>\n</head>\n<body>\n", style);
}

static void print_summary(const report *report, FILE *stream) {
  const tally *total = &report->total;
  print_text("<header><p class=\"kicker\">CUDA to HIP porting report</p>\n<h1>", total->name,
             "</h1></header>\n<main>\n<section class=\"cards\">\n<div><b id=\"share\">", stream);
  print_percent(total, stream);
  fprintf(stream,
          "</b>of %zu uses of CUDA translated</div>\n"
          "<div><b id=\"ready\">%zu of %zu</b>files have no blocker</div>\n"
          "<a href=\"#blockers\" class=\"%s\"><b>%zu</b>blocker%s to fix before it builds</a>\n"
          "<a href=\"#warnings\" class=\"%s\"><b>%zu</b>warning%s to look at</a>\n</section>\n",
          total->translated + total->unsupported, report->ready_files, report->file_count,
          total->blockers ? "blocker" : "good", total->blockers, plural(total->blockers),
          total->warnings ? "warning" : "good", total->warnings, plural(total->warnings));
}

static void print_libraries(const report *report, FILE *stream) {
  fputs("<section id=\"libraries\"><h2>Translated, by library</h2>\n<table>\n"
        "<tr><th>Library<th colspan=\"2\">Share<th class=\"n\">Uses<th class=\"n\">Left\n",
        stream);
  for (size_t i = 0; i < report->library_count; i++) {
    const tally *library = &report->libraries[i];
    print_text("<tr><td>", library->name, "", stream);
    fprintf(stream, "<td class=\"bar\"><div><i style=\"width:%zu%%\"></i></div><td class=\"n\">",
            permille_translated(library) / 10);
    print_percent(library, stream);
    fprintf(stream, "<td class=\"n\">%zu<td class=\"n %s\">%zu\n",
            library->translated + library->unsupported, library->unsupported ? "blocker" : "none",
            library->unsupported);
  }
  fputs("</table></section>\n", stream);
}

static void print_cause_title(const cause *cause, FILE *stream) {
  fputc(toupper(cause->check->summary[0]), stream);
  print_text("", cause->check->summary + 1, "", stream);
  if (cause->library[0])
    print_text(" <span class=\"tag\">", cause->library, "</span>", stream);
}

static void print_overview(const report *report, FILE *stream) {
  fputs("<section id=\"overview\"><h2>Blockers, by cause</h2>\n", stream);
  if (!report->total.blockers) {
    fputs("<p class=\"empty\">Nothing in the source text blocks the port.</p></section>\n", stream);
    return;
  }
  fputs("<table>\n<tr><th>Cause<th class=\"n\">Places<th class=\"n\">Files\n", stream);
  for (size_t i = 0; i < report->cause_count && report->causes[i].blocks; i++) {
    const cause *cause = &report->causes[i];
    fprintf(stream, "<tr><td><a href=\"#cause-%zu\">", i + 1);
    print_cause_title(cause, stream);
    fprintf(stream, "</a><td class=\"n\">%zu<td class=\"n\">%zu\n", cause->count,
            cause->file_count);
  }
  fputs("</table></section>\n", stream);
}

static void print_place(const finding *finding, FILE *stream) {
  print_text("<li><span class=\"place\">", finding->file, "", stream);
  if (finding->line)
    fprintf(stream, ":%zu:%zu", finding->line, finding->column);
  fputs("</span>", stream);
  if (finding->excerpt_length) {
    const char *mark = finding->excerpt + finding->mark_offset;
    size_t indent = strspn(finding->excerpt, " \t");
    indent = indent < finding->mark_offset ? indent : finding->mark_offset;
    fputs(finding->cut_before ? "<code>&hellip;" : "<code>", stream);
    print_part(finding->excerpt + indent, finding->mark_offset - indent, stream);
    fputs("<mark>", stream);
    print_part(mark, finding->mark_length, stream);
    print_text("</mark>", mark + finding->mark_length,
               finding->cut_after ? "&hellip;</code>" : "</code>", stream);
  }
  fputs("</li>\n", stream);
}

// Prints the findings at the start of `findings` that share a message, and returns their number.
static size_t print_message(const finding **findings, size_t available, bool open, FILE *stream) {
  const char *message = findings[0]->diagnostic.message;
  size_t count = 1;
  while (count < available && strcmp(findings[count]->diagnostic.message, message) == 0)
    count++;
  print_text(open ? "<details open><summary><span>" : "<details><summary><span>", message,
             "</span>", stream);
  fprintf(stream, "<b>%zu</b></summary>\n<ul>\n", count);
  for (size_t i = 0; i < count; i++)
    print_place(findings[i], stream);
  fputs("</ul></details>\n", stream);
  return count;
}

static void print_causes(const report *report, bool blocks, FILE *stream) {
  const char *kind = blocks ? "blocker" : "warning";
  size_t total = blocks ? report->total.blockers : report->total.warnings;
  fprintf(stream, "<section id=\"%ss\"><h2>%s</h2>\n%s", kind, blocks ? "Blockers" : "Warnings",
          total ? "" : "<p class=\"empty\">None.</p>\n");
  for (size_t i = 0; i < report->cause_count; i++) {
    const cause *cause = &report->causes[i];
    if (cause->blocks != blocks)
      continue;
    fprintf(stream, "<article id=\"cause-%zu\" class=\"%s\"><h3>", i + 1, kind);
    print_cause_title(cause, stream);
    fprintf(stream, "</h3>\n<p class=\"facts\">%zu place%s in %zu file%s &middot; hiplift-%s</p>\n",
            cause->count, plural(cause->count), cause->file_count, plural(cause->file_count),
            cause->check->name);
    print_text("<p class=\"remedy\">", cause->check->remedy, "</p>\n", stream);
    for (size_t done = 0; done < cause->count;)
      done +=
          print_message(cause->findings + done, cause->count - done, total <= FEW_FINDINGS, stream);
    fputs("</article>\n", stream);
  }
  fputs("</section>\n", stream);
}

static int compare_files(const void *a, const void *b) {
  const tally *first = a, *second = b;
  if (first->blockers != second->blockers)
    return first->blockers > second->blockers ? -1 : 1;
  if (first->warnings != second->warnings)
    return first->warnings > second->warnings ? -1 : 1;
  return strcmp(first->name, second->name);
}

static void print_files(const report *report, FILE *stream) {
  if (!report->findings.count)
    return;
  tally *files = checked(calloc(report->file_count, sizeof *files));
  memcpy(files, report->files, report->file_count * sizeof *files);
  qsort(files, report->file_count, sizeof *files, compare_files);
  fputs("<section id=\"files\"><h2>Files that need work</h2>\n<table>\n<tr><th>File"
        "<th class=\"n\">Blockers<th class=\"n\">Warnings<th class=\"n\">Translated\n",
        stream);
  for (size_t i = 0; i < report->file_count && files[i].blockers + files[i].warnings; i++) {
    print_text("<tr class=\"file\"><td class=\"place\">", files[i].name, "", stream);
    fprintf(stream, "<td class=\"n %s\">%zu<td class=\"n %s\">%zu<td class=\"n\">",
            files[i].blockers ? "blocker" : "none", files[i].blockers,
            files[i].warnings ? "warning" : "none", files[i].warnings);
    if (files[i].translated + files[i].unsupported)
      print_percent(&files[i], stream);
    fputc('\n', stream);
  }
  fputs("</table></section>\n", stream);
  free(files);
}

void print_html(const report *report, FILE *stream) {
  print_head(report, stream);
  print_summary(report, stream);
  fputs("<div class=\"pair\">\n", stream);
  print_libraries(report, stream);
  print_overview(report, stream);
  fputs("</div>\n<div id=\"tools\" hidden>"
        "<input id=\"filter\" type=\"search\" aria-label=\"Filter\" "
        "placeholder=\"Filter by file, name or source text\">"
        "<output id=\"matches\"></output><button id=\"expand\">Expand all</button></div>\n",
        stream);
  print_causes(report, true, stream);
  print_causes(report, false, stream);
  print_files(report, stream);
  fprintf(
      stream,
      "</main>\n<footer>hiplift " COMMAND_VERSION " read %zu line%s as text, in every "
      "<code>#if</code> branch. The Clang plugin also makes the checks that need types.</footer>\n"
      "<script>\n%s</script>\n</body>\n</html>\n",
      report->total.lines, plural(report->total.lines), script);
}
