#include "selection.h"

#include "console.h"
#include "support/includes.h"
#include "support/paths.h"

#include <ctype.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_extension(const char *name, size_t length, const char *extension) {
  extension += extension[0] == '.';
  size_t size = strlen(extension);
  return length > size && name[length - size - 1] == '.' &&
         strncasecmp(name + length - size, extension, size) == 0;
}

bool is_source_name(const char *name, const hiplift_settings *settings) {
  static const char *const extensions[] = {"cu",  "cuh", "h",   "cpp",  "c",   "hpp", "cc",
                                           "cxx", "c++", "hh",  "hxx",  "h++", "inl", "ipp",
                                           "tcc", "tpp", "txx", "cppm", "ixx", "hip"};
  size_t length = strlen(name);
  for (size_t i = 0; i < settings->extensions.count; i++)
    if (has_extension(name, length, settings->extensions.items[i]))
      return true;
  if (has_extension(name, length, "in"))
    length -= strlen(".in");
  for (size_t i = 0; i < sizeof extensions / sizeof *extensions; i++)
    if (has_extension(name, length, extensions[i]))
      return true;
  return false;
}

bool is_clutter(const char *name, bool is_folder) {
  if (strcmp(name, ".git") == 0)
    return true;
  if (is_folder)
    return !strcmp(name, ".hg") || !strcmp(name, ".svn") || !strcmp(name, "CMakeFiles");
  // A copied object would look newer than its translated source, and make would link it.
  return has_extension(name, strlen(name), "o") || !strcmp(name, "CMakeCache.txt") ||
         strstr(name, ".prehip") || !strncmp(name, ".hiplift-", strlen(".hiplift-"));
}

bool is_helper_copy(const char *path, const char *prefix) {
  static const char folder[] = "/hiplift/";
  const char *name = NULL;
  for (const char *p = path; (p = strstr(p, folder)); p++)
    name = p;
  char original[PATH_MAX];
  return name && has_extension(name, strlen(name), "h") &&
         snprintf(original, sizeof original, "%s/include%s", prefix, name) < PATH_MAX &&
         access(original, F_OK) == 0;
}

static bool is_wide_text(const char *text) {
  bool has_mark = !memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2) ||
                  !memcmp(text, "\0\0\xFE\xFF", 4);
  size_t low = text[0] ? 0 : 1;
  bool alternates = true;
  for (size_t i = 0; i < 4; i += 2)
    alternates &= !text[i + 1 - low] &&
                  (isprint((unsigned char)text[i + low]) || isspace((unsigned char)text[i + low]));
  return has_mark || alternates;
}

bool is_binary(const char *text, size_t length, bool named) {
  enum { HEAD_SIZE = 8000, STRAY_BYTES = 3 };
  size_t head = length < HEAD_SIZE ? length : HEAD_SIZE, controls = 0;
  if (!memchr(text, '\0', head) || (length >= 4 && is_wide_text(text)))
    return false;
  for (size_t i = 0; i < head; i++)
    controls += iscntrl((unsigned char)text[i]) && !isspace((unsigned char)text[i]);
  return !named || controls > STRAY_BYTES;
}

exclusions read_exclusions(const hiplift_words *values) {
  exclusions exclusions = {0};
  for (size_t i = 0; i < values->count; i++) {
    const char *value = values->items[i];
    char *path = hiplift_resolve_path(value);
    size_t length = strlen(value);
    length -= value[length - 1] == '/';
    require_memory((!path || hiplift_words_add(&exclusions.paths, path)) &&
                   hiplift_words_add_part(&exclusions.patterns, value, length));
    free(path);
  }
  return exclusions;
}

bool is_excluded(const exclusions *exclusions, const char *shown, const char *resolved,
                 bool or_above) {
  for (size_t i = 0; i < exclusions->paths.count; i++)
    if (hiplift_path_below(exclusions->paths.items[i], resolved))
      return true;
  for (size_t i = 0; i < exclusions->patterns.count; i++)
    for (const char *end = shown; end; end = strchr(end, '/')) {
      end += *end == '/';
      if (fnmatch(exclusions->patterns.items[i], end,
                  FNM_PATHNAME | (or_above ? FNM_LEADING_DIR : 0)) == 0)
        return true;
    }
  return false;
}

void exclusions_free(exclusions *exclusions) {
  hiplift_words_free(&exclusions->paths);
  hiplift_words_free(&exclusions->patterns);
}

void list_unusual_includes(const char *text, size_t length, const hiplift_settings *settings,
                           hiplift_words *names) {
  const char *end = text + length;
  for (const char *p = text; (p = memchr(p, '#', (size_t)(end - p))); p++) {
    char path[PATH_MAX];
    bool angled = false;
    if (!hiplift_read_include(p, path, sizeof path, &angled))
      continue;
    // <version> and <random> are the standard library's, whatever files a project has.
    if (!is_source_name(path, settings) && (!angled || strpbrk(path, "./")))
      require_memory(hiplift_words_add(names, hiplift_name_of(path)));
  }
}
