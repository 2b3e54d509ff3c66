#include "output.h"

#include "console.h"
#include "support/helpers.h"
#include "support/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int compare_paths(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Links that are already in the output folder can lead anywhere, so each folder is resolved.
static bool check_existing_folder(const plan *plan) {
  const char **inputs = checked(calloc(plan->count + 1, sizeof *inputs));
  for (size_t i = 0; i < plan->count; i++)
    inputs[i] = real_path_of(&plan->items[i]);
  qsort(inputs, plan->count, sizeof *inputs, compare_paths);

  char *folder = NULL, *real_folder = NULL;
  bool safe = true;
  for (const item *item = plan->items; safe && item < plan->items + plan->count; item++) {
    char *path = output_path_of(plan, item);
    char *previous = folder;
    folder = checked(hiplift_folder_of(path));
    if (!previous || strcmp(previous, folder) != 0) {
      free(real_folder);
      real_folder = hiplift_resolve_path(folder);
    }
    char *real =
        real_folder ? checked(hiplift_join_path(real_folder, hiplift_name_of(path))) : NULL;
    if (real && bsearch(&real, inputs, plan->count, sizeof *inputs, compare_paths))
      safe = complain("the output '%s' is also an input; choose another folder, or use --inplace",
                      path);
    else if (real && !hiplift_path_below(plan->out, real))
      safe = complain("a link leads the output '%s' out of its folder, to '%s'", path, real);
    free(real);
    free(previous);
    free(path);
  }
  free(real_folder);
  free(folder);
  free(inputs);
  return safe;
}

static bool check_folder(const plan *plan) {
  const hiplift_settings *settings = &plan->arguments->settings;
  for (const item *item = plan->items; item < plan->items + plan->count; item++)
    if (!hiplift_path_below(plan->root, item->place))
      return complain("'%s' is outside the root '%s'", item->path, settings->root);
  struct stat status;
  if (stat(plan->out, &status) != 0) {
    char *inside = format_text("%s/", settings->out);
    hiplift_problem problem;
    bool made = hiplift_make_folders_for(inside, &problem) || complain("%s", problem.message);
    free(inside);
    return made;
  }
  if (!S_ISDIR(status.st_mode))
    return complain("cannot write into '%s': it is not a folder", settings->out);
  return check_existing_folder(plan);
}

static bool is_input(const plan *plan, const char *real) {
  for (const item *item = plan->items; item < plan->items + plan->count; item++)
    if (item->kind == SOURCE && strcmp(real_path_of(item), real) == 0)
      return true;
  const hiplift_words *rule_files = &plan->arguments->settings.rule_files;
  for (size_t i = 0; i < rule_files->count; i++)
    if (hiplift_is_same_file(rule_files->items[i], real))
      return true;
  return false;
}

// The shell has opened the file already, but with >> it is still whole.
static bool check_standard_output(const plan *plan) {
  struct stat output, input;
  if (fstat(STDOUT_FILENO, &output) != 0 || !S_ISREG(output.st_mode))
    return true;
  for (const item *item = plan->items; item < plan->items + plan->count; item++)
    if (stat(item->path, &input) == 0 && input.st_dev == output.st_dev &&
        input.st_ino == output.st_ino)
      return complain("'%s' is both an input and standard output; use --inplace", item->path);
  return true;
}

bool check_outputs(const plan *plan, const hiplift_words *files) {
  for (size_t i = 0; i < files->count; i++) {
    struct stat status;
    bool is_file = stat(files->items[i], &status) == 0 && S_ISREG(status.st_mode);
    char *real = is_file ? realpath(files->items[i], NULL) : NULL;
    bool clash = real && is_input(plan, real);
    free(real);
    if (clash)
      return complain("the output '%s' is also an input; choose another name, or use --inplace",
                      files->items[i]);
  }
  if (plan->arguments->destination == TO_STDOUT)
    return check_standard_output(plan);
  return plan->arguments->destination != TO_FOLDER || check_folder(plan);
}

static bool is_standard_output(const char *path) {
  return strcmp(path, "-") == 0 || hiplift_is_same_file(path, "/dev/stdout");
}

static bool is_stream(const char *path) {
  struct stat status;
  return is_standard_output(path) || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

bool write_named_file(const char *path, const char *text, size_t length, hiplift_problem *problem) {
  if (is_standard_output(path))
    return hiplift_write_all(STDOUT_FILENO, text, length) ||
           hiplift_fail_on(problem, "write", "<stdout>");
  if (is_stream(path)) {
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    bool done = (descriptor >= 0 && hiplift_write_all(descriptor, text, length)) ||
                hiplift_fail_on(problem, "write", path);
    if (descriptor >= 0)
      close(descriptor);
    return done;
  }
  struct stat status;
  char *target = lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? realpath(path, NULL) : NULL;
  bool done = hiplift_write_file(target ? target : path, text, length, problem);
  free(target);
  return done;
}

static bool write_link(const char *path, const char *text, hiplift_problem *problem) {
  char old[PATH_MAX];
  ssize_t length = readlink(path, old, sizeof old);
  if (length == (ssize_t)strlen(text) && memcmp(old, text, (size_t)length) == 0)
    return true;
  if (!hiplift_make_folders_for(path, problem))
    return false;
  return ((unlink(path) == 0 || errno == ENOENT) && symlink(text, path) == 0) ||
         hiplift_fail_on(problem, "write the link", path);
}

bool mirror_item(const plan *plan, const item *item, hiplift_problem *problem) {
  char *path = output_path_of(plan, item);
  bool done = false;
  if (item->kind == FOLDER) {
    char *inside = format_text("%s/", path);
    done = hiplift_make_folders_for(inside, problem);
    free(inside);
  } else if (item->target) {
    // Data from behind a link is linked to as well: it is often a large data set.
    done = write_link(path, item->target, problem);
  } else {
    done = hiplift_copy_file(item->path, path, problem);
  }
  free(path);
  return done;
}

// Returns NULL if the translations are not in a folder.
static char *choose_helper_folder(const plan *plan) {
  const hiplift_settings *settings = &plan->arguments->settings;
  destination destination = plan->arguments->destination;
  if (destination == TO_STDOUT || (destination == TO_FILE && is_stream(settings->output_file)))
    return NULL;
  if (settings->out)
    return checked(strdup(settings->out));
  return checked(destination == IN_PLACE ? strdup(plan->root)
                                         : hiplift_folder_of(settings->output_file));
}

bool deliver_helpers(const plan *plan, const hiplift_words *helpers) {
  const hiplift_settings *settings = &plan->arguments->settings;
  if (!helpers->count || plan->arguments->destination == TO_NOWHERE)
    return true;
  char *folder = choose_helper_folder(plan);
  hiplift_problem problem;
  bool done = !folder ||
              hiplift_copy_helpers(plan->prefix, folder, (const char *const *)helpers->items,
                                   helpers->count, &problem) ||
              complain("%s", problem.message);
  if (done && (settings->verbose || (!settings->quiet && isatty(STDERR_FILENO))))
    say(stderr, "note", "the translation includes <%s>%s; compile it with -I%s%s",
        helpers->items[0], helpers->count > 1 ? " and more" : "", folder ? folder : plan->prefix,
        folder ? "" : "/include");
  free(folder);
  return done;
}
