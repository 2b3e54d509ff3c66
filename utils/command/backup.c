#include "backup.h"

#include "console.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool has_text(const hiplift_source *source, const char *text, size_t length) {
  return text && source->length == length && memcmp(source->text, text, length) == 0;
}

// An earlier run may have had other switches, so each combination of them is tried.
static bool is_translation_of(const hiplift_source *current, const hiplift_file *original,
                              const hiplift_options *options) {
  hiplift_source source = *current;
  source.text = original->text;
  source.length = original->length;
  bool same = false;
  for (unsigned flips = 0; !same && flips < 32; flips++) {
    hiplift_options earlier = *options;
    earlier.roc ^= (flips & 1U) != 0;
    earlier.hip_kernel_execution_syntax ^= (flips & 2U) != 0;
    earlier.experimental ^= (flips & 4U) != 0;
    earlier.native_warps ^= (flips & 8U) != 0;
    if (flips & 16U) {
      if (!options->rules && !options->cuda_arch)
        break;
      earlier.rules = NULL;
      earlier.cuda_arch = 0;
    }
    hiplift_result *result = checked(hiplift_translate(&source, &earlier));
    same = has_text(current, result->text, result->length);
    hiplift_result_free(result);
  }
  return same;
}

bool open_in_place(const char *path, hiplift_source *current, const hiplift_options *options,
                   in_place_file *file, hiplift_problem *problem) {
  struct stat status;
  bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
  *file = (in_place_file){.path = is_link ? realpath(path, NULL) : strdup(path)};
  if (!file->path)
    return hiplift_fail_on(problem, "read", path);
  file->backup = format_text("%s.prehip", file->path);
  if (lstat(file->backup, &status) != 0)
    return errno == ENOENT || hiplift_fail_on(problem, "make the backup", file->backup);
  if (!S_ISREG(status.st_mode))
    return hiplift_fail(problem, "cannot use the backup '%s': it is not a regular file",
                        file->backup);
  if (!hiplift_read_file(file->backup, &file->original, problem))
    return false;
  bool unedited = has_text(current, file->original.text, file->original.length) ||
                  is_translation_of(current, &file->original, options);
  file->history = unedited ? UNEDITED : EDITED;
  if (unedited) {
    current->text = file->original.text;
    current->length = file->original.length;
  }
  return true;
}

static char *find_unused_name(const char *backup) {
  for (unsigned number = 2;; number++) {
    char *name = format_text("%s.%u", backup, number);
    struct stat status;
    if (lstat(name, &status) != 0)
      return name;
    free(name);
  }
}

bool back_up(const in_place_file *file, const hiplift_file *current, FILE *messages,
             hiplift_problem *problem) {
  if (file->history == UNEDITED)
    return true;
  char *name = file->history == EDITED ? find_unused_name(file->backup) : NULL;
  hiplift_write_options options = {.mode = current->mode, .exact_mode = true, .durable = true};
  bool done = hiplift_write_file_with(name ? name : file->backup, current->text, current->length,
                                      options, problem);
  if (done && name)
    say(messages, "note", "'%s' has changed since its backup was made; its last state is in '%s'",
        file->path, name);
  free(name);
  return done;
}

void in_place_file_free(in_place_file *file) {
  free(file->path);
  free(file->backup);
  free(file->original.text);
}
