#include "support/includes.h"

#include "support/paths.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool join(char path[PATH_MAX], const char *folder, const char *name) {
  return snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX;
}

static bool has_file(const char *folder, const char *name) {
  char path[PATH_MAX];
  struct stat status;
  return join(path, folder, name) && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool hiplift_is_toolkit_folder(const char *folder) {
  if ((has_file(folder, "cuda_runtime_api.h") && has_file(folder, "driver_types.h")) ||
      has_file(folder, "hip/hip_runtime_api.h"))
    return true;
  char real[PATH_MAX];
  return realpath(folder, real) &&
         (strstr(real, "/share/hiplift/cuda/") || strstr(real, "/include/hiplift/"));
}

// cuDNN, NCCL, CUB, Thrust and NVTX are also installed on their own or copied into projects, and
// their headers open with NVIDIA's notice. The real cuda.h and cuda_*.h only come with a toolkit,
// whereas NVIDIA's own projects have headers of those names.
static bool is_nvidia_library(const char *path, const char *name) {
  if (strcmp(name, "cuda.h") == 0 || strncmp(name, "cuda_", strlen("cuda_")) == 0)
    return false;
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return false;
  char head[1024];
  ssize_t length = read(descriptor, head, sizeof head);
  close(descriptor);
  return length > 0 && memmem(head, (size_t)length, "NVIDIA", strlen("NVIDIA")) &&
         memmem(head, (size_t)length, "Copyright", strlen("Copyright"));
}

// A toolkit does not end the search: the drivers take it off the include path.
static bool is_own(const hiplift_include_search *search, const char *folder, const char *name) {
  char path[PATH_MAX];
  if (!has_file(folder, name) || !join(path, folder, name))
    return false;
  // A header that includes its own name wraps CUDA's.
  if (search->includer && hiplift_is_same_file(path, search->includer))
    return false;
  return !hiplift_is_toolkit_folder(folder) && !is_nvidia_library(path, name);
}

static bool is_beside_includer(const hiplift_include_search *search, const char *name) {
  char *folder = search->includer ? hiplift_folder_of(search->includer) : NULL;
  bool found = folder && is_own(search, folder, name);
  free(folder);
  return found;
}

// Any folder of a tree may be on the path for "name". Only one named include is taken to be on the
// path for <name>, since that is how programs ask for CUDA's own header.
static bool is_in_tree(const hiplift_include_search *search, const char *name, bool angled) {
  size_t name_length = strlen(name);
  for (size_t i = 0; i < search->tree_count; i++) {
    const char *path = search->tree[i];
    size_t length = strlen(path);
    if (length < name_length || strcmp(path + length - name_length, name) != 0)
      continue;
    length -= name_length;
    if (length > 0 && path[length - 1] != '/')
      continue;
    char folder[PATH_MAX] = ".";
    if (length > 0)
      snprintf(folder, sizeof folder, "%.*s", (int)length - 1, path);
    if ((!angled || strcmp(hiplift_name_of(folder), "include") == 0) &&
        is_own(search, folder, name))
      return true;
  }
  return false;
}

bool hiplift_is_project_header(void *context, const char *name, bool angled) {
  const hiplift_include_search *search = context;
  if (!angled && is_beside_includer(search, name))
    return true;
  for (size_t i = angled ? search->quoted_count : 0; i < search->folder_count; i++)
    if (is_own(search, search->folders[i], name))
      return true;
  return is_in_tree(search, name, angled);
}

static const char *skip_blanks(const char *p) { return p + strspn(p, " \t"); }

bool hiplift_read_include(const char *line, char *name, size_t size, bool *angled) {
  const char *p = skip_blanks(line);
  if (*p != '#')
    return false;
  p = skip_blanks(p + 1);
  if (strncmp(p, "include", strlen("include")) != 0)
    return false;
  p = skip_blanks(p + strlen("include"));
  if (*p != '<' && *p != '"')
    return false;
  *angled = *p++ == '<';
  size_t length = strcspn(p, "\">#\n");
  if (length >= size || p[length] != (*angled ? '>' : '"'))
    return false;
  memcpy(name, p, length);
  name[length] = '\0';
  return true;
}
