#include "support/helpers.h"

#include "support/files.h"
#include "support/paths.h"
#include "support/words.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Returns the opening quote or bracket if the line is an #include, or else NULL.
static const char *find_included_name(const char *line) {
  line += strspn(line, " \t");
  if (*line != '#')
    return NULL;
  line += 1 + strspn(line + 1, " \t");
  if (strncmp(line, "include", strlen("include")) != 0)
    return NULL;
  line += strlen("include");
  line += strspn(line, " \t");
  return *line == '<' || *line == '"' ? line : NULL;
}

// Adds the header that an #include in the helper `name` means, if it is a helper too.
static bool add_included(hiplift_words *needed, const char *include_folder, const char *name,
                         const char *quote) {
  char path[PATH_MAX];
  bool from_top = strncmp(quote + 1, "hiplift/", strlen("hiplift/")) == 0;
  if (!from_top && *quote == '<')
    return true;
  snprintf(path, sizeof path, "%s/%.*s%.*s", include_folder,
           from_top ? 0 : (int)(hiplift_name_of(name) - name), name,
           (int)strcspn(quote + 1, "\">\n"), quote + 1);
  if (!from_top && access(path, F_OK) != 0)
    return true;
  return hiplift_words_include(needed, path + strlen(include_folder) + 1);
}

static bool copy_helper(const char *include_folder, const char *out, const char *name,
                        hiplift_words *needed, hiplift_problem *problem) {
  char *from = hiplift_join_path(include_folder, name);
  char *to = hiplift_join_path(out, name);
  hiplift_file file = {0};
  bool done = (from && to) ? hiplift_read_file(from, &file, problem) &&
                                 hiplift_write_file(to, file.text, file.length, problem)
                           : hiplift_fail_on_memory(problem);
  for (const char *line = file.text; done && line; line = strchr(line, '\n')) {
    line += *line == '\n';
    const char *quote = find_included_name(line);
    if (quote && !add_included(needed, include_folder, name, quote))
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
