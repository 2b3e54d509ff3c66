#include "run.h"

#include "console.h"
#include "csv.h"
#include "job.h"
#include "output.h"
#include "pool.h"
#include "support/paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct run {
  plan *plan;
  const hiplift_settings *settings;
  bool in_colour, failed;
  const item **batch; // The items of the present round.
  outcome *outcomes;
  size_t batch_count, batch_capacity;
  size_t files, converted_files;
  hiplift_statistics total;
  hiplift_words helpers;
  hiplift_words includes; // Of the last round.
  report report;
  FILE *csv;
  char *csv_text;
  size_t csv_length;
} run;

static void enlist(run *run, const item *item) {
  run->batch = checked(
      hiplift_make_room(run->batch, run->batch_count, &run->batch_capacity, sizeof(struct item *)));
  run->batch[run->batch_count++] = item;
}

static void work(void *context, size_t index) {
  run *run = context;
  run->outcomes[index] = do_job(run->plan, run->batch[index], run->in_colour);
}

static void collect(void *context, size_t index) {
  run *run = context;
  outcome *outcome = &run->outcomes[index];
  const char *name = shown_name_of(run->batch[index]);
  fwrite(outcome->messages, 1, outcome->messages_length, stderr);
  run->failed |= outcome->failed;
  run->files += outcome->counted;
  run->converted_files += outcome->counted && !outcome->failed;
  require_memory(hiplift_statistics_merge(&run->total, &outcome->statistics));
  for (size_t i = 0; i < outcome->helpers.count; i++)
    require_memory(hiplift_words_include(&run->helpers, outcome->helpers.items[i]));
  for (size_t i = 0; i < outcome->includes.count; i++)
    require_memory(hiplift_words_add(&run->includes, outcome->includes.items[i]));
  if (run->csv && outcome->counted)
    print_csv_for_file(&outcome->statistics, name, run->csv);
  if (run->settings->reports.count && outcome->counted)
    add_to_report(&run->report, name, &outcome->statistics, &outcome->findings);
  outcome_free(outcome);
}

static void run_batch(run *run) {
  pool_task task = {run->batch_count, work, collect, run};
  size_t done =
      run_pool(&task, run->plan->arguments->destination == TO_STDOUT ? 1 : run->settings->jobs);
  if (done < run->batch_count)
    run->failed = !complain("%s: '%s' and the files after it were not written",
                            strsignal(caught_signal()), run->batch[done]->path);
  run->batch_count = 0;
}

static int compare_words(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Whatever a source includes is source too, be it "kernels.inc" or "table.def".
static void promote(run *run, hiplift_words *names) {
  if (!names->count)
    return;
  qsort(names->items, names->count, sizeof *names->items, compare_words);
  for (item *item = run->plan->items; item < run->plan->items + run->plan->count; item++) {
    const char *name = hiplift_name_of(item->path);
    if (item->kind == DATA &&
        bsearch(&name, names->items, names->count, sizeof *names->items, compare_words)) {
      item->kind = SOURCE;
      enlist(run, item);
    }
  }
  hiplift_words_free(names);
}

static void run_items(run *run) {
  plan *plan = run->plan;
  for (size_t i = 0; i < plan->count; i++)
    if (plan->items[i].kind == SOURCE)
      enlist(run, &plan->items[i]);
  promote(run, &plan->linked_sources);
  while (run->batch_count && !caught_signal()) {
    run_batch(run);
    promote(run, &run->includes);
  }
  if (plan->arguments->destination != TO_FOLDER || caught_signal())
    return;
  for (size_t i = 0; i < plan->count; i++) {
    item_kind kind = plan->items[i].kind;
    if (kind == LINK || (kind != SOURCE && !run->settings->sources_only))
      enlist(run, &plan->items[i]);
  }
  run_batch(run);
}

static bool is_single_file(const plan *plan) { return plan->count == 1 && !plan->has_folders; }

// Returns NULL if no CSV file is wanted.
static char *name_csv_file(const plan *plan) {
  const hiplift_settings *settings = &plan->arguments->settings;
  if (settings->csv_file || !settings->write_csv)
    return settings->csv_file ? checked(strdup(settings->csv_file)) : NULL;
  const char *stem = is_single_file(plan) && strcmp(plan->items->path, "-") != 0
                         ? hiplift_name_of(plan->items->path)
                         : "sum_stat";
  return format_text("%s/%s.csv", settings->out ? settings->out : ".", stem);
}

static bool check_named_files(const plan *plan, const char *csv_file) {
  const hiplift_settings *settings = &plan->arguments->settings;
  hiplift_words files = {0};
  if (plan->arguments->destination == TO_FILE)
    require_memory(hiplift_words_add(&files, settings->output_file));
  if (csv_file)
    require_memory(hiplift_words_add(&files, csv_file));
  for (size_t i = 0; i < settings->reports.count; i++)
    require_memory(hiplift_words_add(&files, settings->reports.items[i]));
  bool safe = check_outputs(plan, &files);
  hiplift_words_free(&files);
  return safe;
}

static void save(run *run, const char *path, const char *text, size_t length) {
  hiplift_problem problem;
  if (!write_named_file(path, text, length, &problem))
    run->failed = !complain("%s", problem.message);
}

static void sum_up(run *run, const char *csv_file) {
  const hiplift_settings *settings = run->settings;
  bool several = run->plan->count > 1 || run->plan->has_folders;
  if (settings->print_statistics && several) {
    hiplift_statistics_print(&run->total, "GLOBAL", stderr);
    fputc('\n', stderr);
  }
  if (run->csv) {
    if (several)
      print_csv_total(&run->total, run->converted_files, run->files, run->csv);
    require_memory(fflush(run->csv) == 0);
    save(run, csv_file, run->csv_text, run->csv_length);
  }
  if (settings->reports.count)
    finish_report(&run->report, &run->total, run->plan->root ? run->plan->root : ".");
  for (size_t i = 0; i < settings->reports.count; i++) {
    size_t length = 0;
    char *text = render_report(&run->report, settings->reports.items[i], &length);
    save(run, settings->reports.items[i], text, length);
    free(text);
  }
}

static bool wants_colour(void) {
  const char *terminal = getenv("TERM"), *no_colour = getenv("NO_COLOR");
  return terminal && strcmp(terminal, "dumb") != 0 && !(no_colour && *no_colour) &&
         isatty(STDERR_FILENO);
}

static void run_free(run *run) {
  if (run->csv)
    fclose(run->csv);
  free(run->csv_text);
  free(run->batch);
  free(run->outcomes);
  hiplift_statistics_free(&run->total);
  hiplift_words_free(&run->helpers);
  hiplift_words_free(&run->includes);
  report_free(&run->report);
}

bool run_plan(plan *plan) {
  char *csv_file = name_csv_file(plan);
  run run = {.plan = plan,
             .settings = &plan->arguments->settings,
             .in_colour = wants_colour(),
             .outcomes = checked(calloc(plan->count + 1, sizeof(outcome)))};
  // With no input to speak of, an earlier report is worth more than an empty one.
  run.failed = (plan->incomplete && !plan->count) || !check_named_files(plan, csv_file);
  if (!run.failed) {
    if (csv_file)
      run.csv = checked(open_memstream(&run.csv_text, &run.csv_length));
    if (plan->arguments->destination == IN_PLACE || plan->arguments->destination == TO_FOLDER)
      catch_signals();
    run_items(&run);
    run.failed |= !deliver_helpers(plan, &run.helpers);
    if (!caught_signal())
      sum_up(&run, csv_file);
  }
  bool done = !run.failed && !plan->incomplete;
  run_free(&run);
  free(csv_file);
  return done;
}
