#include "support/helpers.h"

#include "support/files.h"
#include "support/includes.h"
#include "support/paths.h"
#include "support/words.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Adds the header that a line of the helper `name` includes, if that is a helper too.
static bool add_included(hiplift_words *needed, const char *include_folder, const char *name,
                         const char *line) {
  char included[NAME_MAX], path[PATH_MAX];
  bool angled = false;
  if (!hiplift_read_include(line, included, sizeof included, &angled))
    return true;
  if (strncmp(included, "hiplift/", strlen("hiplift/")) == 0)
    return hiplift_words_include(needed, included);
  snprintf(path, sizeof path, "%s/%.*s%s", include_folder, (int)(hiplift_name_of(name) - name),
           name, included);
  return angled || access(path, F_OK) != 0 ||
         hiplift_words_include(needed, path + strlen(include_folder) + 1);
}

// Every release's helpers have an include guard that starts so.
static bool is_foreign_file(const char *path) {
  hiplift_file file;
  hiplift_problem ignored;
  if (!hiplift_read_file(path, &file, &ignored))
    return false;
  bool is_foreign = file.length && !strstr(file.text, "#ifndef HIPLIFT_");
  free(file.text);
  return is_foreign;
}

// A link in `out` may lead to the originals, which need no copy, but nowhere else.
static bool place_helper(const char *from, const char *out, const char *to,
                         const hiplift_file *file, hiplift_problem *problem) {
  if (hiplift_is_same_file(from, to))
    return true;
  char *folder = hiplift_folder_of(to);
  char *real_folder = folder ? hiplift_resolve_path(folder) : NULL;
  char *real_out = real_folder ? hiplift_resolve_path(out) : NULL;
  bool done = false;
  if (!real_out)
    hiplift_fail_on(problem, "write", to);
  else if (!hiplift_path_below(real_out, real_folder))
    hiplift_fail(problem, "cannot write '%s': a link leads it out of '%s'", to, out);
  else if (is_foreign_file(to))
    hiplift_fail(problem, "cannot write '%s': a file that is not hiplift's is there", to);
  else
    done = hiplift_write_file(to, file->text, file->length, problem);
  free(real_out);
  free(real_folder);
  free(folder);
  return done;
}

static bool copy_helper(const char *include_folder, const char *out, const char *name,
                        hiplift_words *needed, hiplift_problem *problem) {
  char *from = hiplift_join_path(include_folder, name);
  char *to = hiplift_join_path(out, name);
  hiplift_file file = {0};
  bool done = (from && to) ? hiplift_read_file(from, &file, problem) &&
                                 place_helper(from, out, to, &file, problem)
                           : hiplift_fail_on_memory(problem);
  for (const char *line = file.text; done && line; line = strchr(line, '\n')) {
    line += *line == '\n';
    if (!add_included(needed, include_folder, name, line))
      done = hiplift_fail_on_memory(problem);
  }
  free(file.text);
  free(to);
  free(from);
  return done;
}

bool hiplift_copy_helpers(const char *prefix, const char *out, const char *const *names,
                          size_t count, hiplift_problem *problem) {
  char *include_folder = hiplift_join_path(prefix, "include");
  hiplift_words needed = {0};
  bool done = include_folder != NULL;
  for (size_t i = 0; done && i < count; i++)
    done = hiplift_words_include(&needed, names[i]);
  if (!done)
    hiplift_fail_on_memory(problem);
  for (size_t i = 0; done && i < needed.count; i++)
    done = copy_helper(include_folder, out, needed.items[i], &needed, problem);
  hiplift_words_free(&needed);
  free(include_folder);
  return done;
}
