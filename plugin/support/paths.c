#include "support/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

char *hiplift_join_path(const char *folder, const char *name) {
  size_t length = strlen(folder);
  if (length == 0 || name[0] == '/')
    return strdup(name);
  char *path = malloc(length + strlen(name) + 2);
  if (path)
    stpcpy(stpcpy(stpcpy(path, folder), folder[length - 1] == '/' ? "" : "/"), name);
  return path;
}

const char *hiplift_name_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

char *hiplift_folder_of(const char *path) {
  size_t length = (size_t)(hiplift_name_of(path) - path);
  if (length == 0)
    return strdup(".");
  return strndup(path, length == 1 ? 1 : length - 1);
}

// Takes one step from a resolved folder, which may not exist, and releases it.
static char *step_from(char *folder, const char *name) {
  if (name[0] == '\0' || strcmp(name, ".") == 0)
    return folder;
  char *path =
      strcmp(name, "..") == 0 ? hiplift_folder_of(folder) : hiplift_join_path(folder, name);
  free(folder);
  // After "missing/..", the path may exist again, and be a link.
  char *real = path ? realpath(path, NULL) : NULL;
  if (!real)
    return path;
  free(path);
  return real;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each missing part of a path shorter than PATH_MAX.
char *hiplift_resolve_path(const char *path) {
  char *real = realpath(path, NULL);
  if (real || errno != ENOENT || strcmp(path, ".") == 0)
    return real;
  char *folder = hiplift_folder_of(path);
  real = folder ? hiplift_resolve_path(folder) : NULL;
  free(folder);
  return real ? step_from(real, hiplift_name_of(path)) : NULL;
}

const char *hiplift_path_below(const char *folder, const char *path) {
  size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
  if (strncmp(folder, path, length) != 0)
    return NULL;
  if (path[length] == '/')
    return path + length + 1;
  return path[length] == '\0' ? path + length : NULL;
}

bool hiplift_is_same_file(const char *a, const char *b) {
  struct stat first, second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

char *hiplift_prefix_of(const char *binary) {
  char *path = realpath(binary, NULL);
  for (int level = 0; path && level < 2; level++)
    path = step_from(path, "..");
  return path;
}
