#include "walk.h"

#include "console.h"
#include "support/paths.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>

typedef struct walk {
  plan *plan;
  FTS *stream;
  const char *real;   // The folder being walked.
  size_t path_length; // Of that folder's path, with which every entry's starts.
} walk;

// An entry's fts_pointer is non-null if it is, or lies below, a link that the walk follows.
static bool is_behind_link(const FTSENT *entry) {
  return entry->fts_pointer || entry->fts_parent->fts_pointer;
}

static char *place_of(const walk *walk, const FTSENT *entry) {
  const char *below = entry->fts_path + walk->path_length;
  below += *below == '/';
  return checked(*below ? hiplift_join_path(walk->real, below) : strdup(walk->real));
}

// Returns the text of a link at `place` that leads to `target` wherever the tree is.
static char *relative_link(const char *place, const char *target) {
  char *folder = checked(hiplift_folder_of(place));
  char *text = checked(strdup(""));
  while (!hiplift_path_below(folder, target)) {
    char *parent = checked(hiplift_folder_of(folder));
    char *longer = format_text("%s../", text);
    free(folder);
    free(text);
    folder = parent;
    text = longer;
  }
  const char *rest = hiplift_path_below(folder, target);
  char *link = format_text("%s%s", text, *rest || *text ? rest : ".");
  free(folder);
  free(text);
  return link;
}

static bool is_in_output(const walk *walk, const char *real) {
  const char *out = walk->plan->out;
  return out && !hiplift_path_below(out, walk->real) && hiplift_path_below(out, real);
}

// A link within the tree stays a link. One that leaves it is followed, as a compiler would, unless
// that would edit files elsewhere or lead back to the tree from above.
static void visit_link(const walk *walk, FTSENT *entry, const char *place) {
  const arguments *arguments = walk->plan->arguments;
  bool is_source = is_source_name(entry->fts_name, &arguments->settings);
  char *target = realpath(entry->fts_path, NULL);
  if (!target) {
    if (is_source && !arguments->settings.quiet)
      say(stderr, "warning", "skipped '%s', a link that leads nowhere", entry->fts_path);
  } else if (is_in_output(walk, target)) {
    // The output is never input.
  } else if (hiplift_path_below(walk->real, target)) {
    if (arguments->destination == TO_FOLDER)
      add_item(walk->plan, LINK, entry->fts_path, checked(strdup(place)),
               relative_link(place, target));
    if (is_source && !is_source_name(target, &arguments->settings))
      require_memory(hiplift_words_add(&walk->plan->linked_sources, hiplift_name_of(target)));
  } else if (arguments->destination == IN_PLACE || hiplift_path_below(target, walk->real)) {
    if (!arguments->settings.quiet)
      say(stderr, "warning", "skipped '%s', a link that leads out of the folder", entry->fts_path);
  } else {
    entry->fts_pointer = entry;
    fts_set(walk->stream, entry, FTS_FOLLOW);
  }
  free(target);
}

static void visit_file(const walk *walk, const FTSENT *entry, const char *place) {
  plan *plan = walk->plan;
  add_item(plan, is_source_name(entry->fts_name, &plan->arguments->settings) ? SOURCE : DATA,
           entry->fts_path, checked(strdup(place)),
           is_behind_link(entry) ? realpath(entry->fts_path, NULL) : NULL);
}

// fts_number holds one more than the number of items on entry, or 0 for a folder that is skipped.
static void enter_folder(const walk *walk, FTSENT *entry, const char *place) {
  if ((entry->fts_level > 0 && is_clutter(entry->fts_name, true)) || is_in_output(walk, place) ||
      skip_if_excluded(walk->plan, entry->fts_path, place, true)) {
    fts_set(walk->stream, entry, FTS_SKIP);
    return;
  }
  entry->fts_number = (long)walk->plan->count + 1;
  if (is_behind_link(entry))
    entry->fts_pointer = entry;
}

static void leave_folder(const walk *walk, const FTSENT *entry, const char *place) {
  if (entry->fts_number == (long)walk->plan->count + 1)
    add_item(walk->plan, FOLDER, entry->fts_path, checked(strdup(place)), NULL);
}

static void fail(const walk *walk, const char *path, int code) {
  hiplift_problem problem;
  errno = code;
  hiplift_fail_on(&problem, "read", path);
  complain("%s", problem.message);
  walk->plan->incomplete = true;
}

// Pipes, devices and folders that a link has led back to are passed over.
static void visit(const walk *walk, FTSENT *entry) {
  char *place = place_of(walk, entry);
  int info = entry->fts_info;
  if (info == FTS_D)
    enter_folder(walk, entry, place);
  else if (info == FTS_DP)
    leave_folder(walk, entry, place);
  else if (info == FTS_DNR || info == FTS_ERR || info == FTS_NS)
    fail(walk, entry->fts_path, entry->fts_errno);
  else if ((info == FTS_F || info == FTS_SL) && !is_clutter(entry->fts_name, false) &&
           !skip_if_excluded(walk->plan, entry->fts_path, place, false))
    (info == FTS_F) ? visit_file(walk, entry, place) : visit_link(walk, entry, place);
  free(place);
}

static int compare_entries(const FTSENT **a, const FTSENT **b) {
  return strcmp((*a)->fts_name, (*b)->fts_name);
}

void walk_folder(plan *plan, const char *path, const char *real) {
  size_t length = strlen(path);
  while (length > 1 && path[length - 1] == '/')
    length--;
  char *paths[] = {checked(strndup(path, length)), NULL};
  walk walk = {plan, NULL, real, length};
  walk.stream = fts_open(paths, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_entries);
  for (FTSENT *entry = NULL; walk.stream && (entry = fts_read(walk.stream));)
    visit(&walk, entry);
  if (errno) // fts_read() clears it at the end.
    fail(&walk, path, errno);
  if (walk.stream)
    fts_close(walk.stream);
  free(paths[0]);
}
