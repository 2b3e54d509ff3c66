#include "job.h"

#include "backup.h"
#include "console.h"
#include "output.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct job {
  const plan *plan;
  const hiplift_settings *settings;
  const item *item;
  bool in_colour;
  FILE *messages;
  outcome outcome;
  hiplift_problem problem;
  hiplift_file file;
  in_place_file in_place;
} job;

static bool is_wanted(const hiplift_settings *settings, const hiplift_diagnostic *diagnostic) {
  return diagnostic->severity == HIPLIFT_ERROR ||
         (!hiplift_words_have(&settings->silenced, diagnostic->check) &&
          !hiplift_words_have(&settings->whitelist, diagnostic->subject));
}

// Returns the number of diagnostics that were printed.
static size_t report_diagnostics(job *job, const hiplift_source *source,
                                 const hiplift_result *result) {
  const hiplift_settings *settings = job->settings;
  cursor cursor = start_cursor(source);
  size_t printed = 0;
  for (size_t i = 0; i < result->diagnostic_count; i++) {
    const hiplift_diagnostic *diagnostic = &result->diagnostics[i];
    bool refused = diagnostic->severity == HIPLIFT_ERROR;
    bool shown = refused || !settings->quiet;
    if (!is_wanted(settings, diagnostic) || (!shown && !settings->reports.count))
      continue;
    finding finding = locate_finding(&cursor, shown_name_of(job->item), diagnostic);
    if (settings->reports.count)
      keep_finding(&job->outcome.findings, &finding);
    if (!shown)
      continue;
    bool is_error = refused || settings->warnings_are_errors;
    print_finding(&finding, is_error, job->in_colour, job->messages);
    job->outcome.failed |= is_error;
    printed++;
  }
  return printed;
}

static void count(job *job, const hiplift_source *source, const hiplift_result *result,
                  size_t warnings) {
  const hiplift_settings *settings = job->settings;
  hiplift_statistics *statistics = &job->outcome.statistics;
  if (settings->print_statistics || settings->write_csv || settings->reports.count)
    require_memory(hiplift_statistics_add(statistics, source, result, warnings));
  if (settings->print_statistics && (statistics->count || warnings))
    hiplift_statistics_print(statistics, shown_name_of(job->item), job->messages);
}

static bool replace_in_place(job *job, const hiplift_result *result) {
  const hiplift_file *file = &job->file;
  bool changes =
      result->length != file->length || memcmp(result->text, file->text, file->length) != 0;
  // Scripts count on the backup of a file that they name; a folder is not littered with needless
  // ones.
  bool needs_backup = changes || (job->item->named && job->in_place.history == FIRST_RUN);
  if (needs_backup && !job->settings->no_backup &&
      !back_up(&job->in_place, file, job->messages, &job->problem))
    return false;
  hiplift_write_options options = {.mode = file->mode, .durable = job->settings->no_backup};
  return !changes || hiplift_write_file_with(job->in_place.path, result->text, result->length,
                                             options, &job->problem);
}

static bool write_into_folder(job *job, const char *text, size_t length) {
  char *path = output_path_of(job->plan, job->item);
  hiplift_write_options options = {.mode = job->file.mode & ACCESSPERMS, .exact_mode = true};
  bool done = hiplift_write_file_with(path, text, length, options, &job->problem);
  free(path);
  return done;
}

static bool deliver(job *job, const hiplift_result *result) {
  for (size_t i = 0; i < result->helper_count; i++)
    require_memory(hiplift_words_add(&job->outcome.helpers, result->helpers[i]));
  switch (job->plan->arguments->destination) {
  case TO_STDOUT:
    return write_named_file("-", result->text, result->length, &job->problem);
  case TO_FILE:
    return write_named_file(job->settings->output_file, result->text, result->length,
                            &job->problem);
  case TO_FOLDER:
    return write_into_folder(job, result->text, result->length);
  case IN_PLACE:
    return replace_in_place(job, result);
  default:
    return true;
  }
}

// A folder may hold anything under a source's name, such as the "._app.cu" that macOS leaves.
static bool pass_over_binary(job *job) {
  if (job->item->named)
    return hiplift_fail(&job->problem, "cannot translate '%s': it is a binary file",
                        shown_name_of(job->item));
  job->outcome.counted = false;
  if (!job->settings->quiet && !hiplift_words_have(&job->settings->silenced, "input"))
    say(job->messages, "warning", "'%s' is a binary file, and was left as it is [hiplift-input]",
        job->item->path);
  return job->plan->arguments->destination != TO_FOLDER ||
         write_into_folder(job, job->file.text, job->file.length);
}

static bool translate(job *job, const hiplift_source *source) {
  hiplift_result *result = hiplift_translate(source, &job->settings->engine);
  if (!result)
    return hiplift_fail(&job->problem, "out of memory for '%s'", shown_name_of(job->item));
  count(job, source, result, report_diagnostics(job, source, result));
  if (job->plan->has_data)
    list_unusual_includes(source->text, source->length, job->settings, &job->outcome.includes);
  bool done = job->outcome.failed || deliver(job, result);
  hiplift_result_free(result);
  return done;
}

static bool process_source(job *job) {
  const item *item = job->item;
  bool is_stdin = strcmp(item->path, "-") == 0;
  job->outcome.counted = true;
  if (job->settings->verbose)
    say(job->messages, "note", "translating '%s'", shown_name_of(item));
  if (!(is_stdin ? hiplift_read_descriptor(STDIN_FILENO, "<stdin>", &job->file, &job->problem)
                 : hiplift_read_file(item->path, &job->file, &job->problem)))
    return false;
  if (is_helper_copy(item->place, job->plan->prefix)) {
    job->outcome.counted = false;
    return deliver(job, &(hiplift_result){.text = job->file.text, .length = job->file.length});
  }
  if (is_binary(job->file.text, job->file.length, item->named))
    return pass_over_binary(job);
  header_query query = {job->plan, item};
  hiplift_source source = {job->file.text, job->file.length, is_stdin ? "-.cu" : item->path,
                           is_project_header, &query};
  if (job->plan->arguments->destination == IN_PLACE &&
      !open_in_place(item->path, &source, &job->settings->engine, &job->in_place, &job->problem))
    return false;
  return translate(job, &source);
}

static void fail(job *job) {
  job->outcome.failed = true;
  say(job->messages, "error", "%s", job->problem.message);
  finding finding = {.file = shown_name_of(job->item),
                     .diagnostic = {0, 0, HIPLIFT_ERROR, "input", job->problem.message, "", ""},
                     .excerpt = ""};
  if (job->settings->reports.count)
    keep_finding(&job->outcome.findings, &finding);
}

outcome do_job(const plan *plan, const item *item, bool in_colour) {
  job job = {
      .plan = plan, .settings = &plan->arguments->settings, .item = item, .in_colour = in_colour};
  job.messages = checked(open_memstream(&job.outcome.messages, &job.outcome.messages_length));
  if (!(item->kind == SOURCE ? process_source(&job) : mirror_item(plan, item, &job.problem)))
    fail(&job);
  require_memory(fclose(job.messages) == 0);
  free(job.file.text);
  in_place_file_free(&job.in_place);
  return job.outcome;
}

void outcome_free(outcome *outcome) {
  free(outcome->messages);
  hiplift_statistics_free(&outcome->statistics);
  finding_list_free(&outcome->findings);
  hiplift_words_free(&outcome->helpers);
  hiplift_words_free(&outcome->includes);
}
