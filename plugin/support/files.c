#include "support/files.h"

#include "hiplift.h"
#include "support/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_SIZE = 16384 };

// Reads to the end of the input, and returns 0 or an error number.
static int read_rest(int descriptor, const struct stat *status, hiplift_file *file) {
  size_t expected = S_ISREG(status->st_mode) ? (size_t)status->st_size : 0;
  size_t capacity = 0;
  while (expected <= HIPLIFT_MAX_SOURCE_SIZE && file->length <= HIPLIFT_MAX_SOURCE_SIZE) {
    if (file->length == capacity) {
      // The spare byte shows a file that has grown without a second read.
      capacity = capacity < expected ? expected + 1 : capacity + capacity / 2 + CHUNK_SIZE;
      char *larger = realloc(file->text, capacity + 1);
      if (!larger)
        return ENOMEM;
      file->text = larger;
    }
    ssize_t count = read(descriptor, file->text + file->length, capacity - file->length);
    if (count < 0 && errno == EINTR)
      continue;
    if (count < 0)
      return errno;
    file->length += (size_t)count;
    file->text[file->length] = '\0';
    if (count == 0 || file->length == expected)
      return 0;
  }
  return EFBIG;
}

bool hiplift_read_descriptor(int descriptor, const char *name, hiplift_file *file,
                             hiplift_problem *problem) {
  *file = (hiplift_file){0};
  struct stat status;
  if (fstat(descriptor, &status) != 0)
    return hiplift_fail_on(problem, "read", name);
  file->mode = status.st_mode & ALLPERMS;
  int code = read_rest(descriptor, &status, file);
  if (code == 0)
    return true;
  free(file->text);
  *file = (hiplift_file){0};
  errno = code;
  if (code == EFBIG)
    return hiplift_fail(problem, "cannot read '%s': it is larger than the limit of %u MiB", name,
                        HIPLIFT_MAX_SOURCE_SIZE >> 20U);
  return hiplift_fail_on(problem, "read", name);
}

bool hiplift_read_file(const char *path, hiplift_file *file, hiplift_problem *problem) {
  *file = (hiplift_file){0};
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return hiplift_fail_on(problem, "read", path);
  bool done = hiplift_read_descriptor(descriptor, path, file, problem);
  close(descriptor);
  return done;
}

bool hiplift_write_all(int descriptor, const char *text, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count = write(descriptor, text + done, length - done);
    if (count < 0 && errno != EINTR)
      return false;
    done += count < 0 ? 0 : (size_t)count;
  }
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each missing part of a path shorter than PATH_MAX.
bool hiplift_make_folders_for(const char *path, hiplift_problem *problem) {
  char *folder = hiplift_folder_of(path);
  if (!folder)
    return hiplift_fail_on_memory(problem);
  bool made = mkdir(folder, ACCESSPERMS) == 0 || errno == EEXIST;
  if (!made && errno == ENOENT && strcmp(folder, ".") != 0 &&
      hiplift_make_folders_for(folder, problem))
    made = mkdir(folder, ACCESSPERMS) == 0 || errno == EEXIST;
  if (!made)
    hiplift_fail_on(problem, "make the folder for", path);
  free(folder);
  return made;
}

// What a file is to hold: `text`, or if that is NULL the start of the open file `source`.
typedef struct content {
  const char *text;
  int source;
  size_t length;
} content;

static bool holds(const char *path, const content *content) {
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return false;
  size_t same = 0;
  while (same < content->length) {
    char actual[CHUNK_SIZE], wanted[CHUNK_SIZE];
    ssize_t count = read(descriptor, actual, sizeof actual);
    if (count <= 0 || (size_t)count > content->length - same)
      break;
    if (!content->text && pread(content->source, wanted, (size_t)count, (off_t)same) != count)
      break;
    if (memcmp(actual, content->text ? content->text + same : wanted, (size_t)count) != 0)
      break;
    same += (size_t)count;
  }
  close(descriptor);
  return same == content->length;
}

static bool fill(int descriptor, const content *content) {
  if (content->text)
    return hiplift_write_all(descriptor, content->text, content->length);
  for (off_t done = 0; (size_t)done < content->length;) {
    ssize_t count = sendfile(descriptor, content->source, &done, content->length - (size_t)done);
    if (count <= 0)
      return count == 0;
  }
  return true;
}

// Unlike mkstemp(), this lets the umask and a default access list shape the permissions.
static int open_temporary(const char *path, mode_t mode, char temporary[PATH_MAX]) {
  static atomic_uint serial;
  int folder_length = (int)(hiplift_name_of(path) - path);
  for (;;) {
    if (snprintf(temporary, PATH_MAX, "%.*s.hiplift-%d-%u.tmp", folder_length, path, getpid(),
                 serial++) >= PATH_MAX) {
      errno = ENAMETOOLONG;
      return -1;
    }
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor >= 0 || errno != EEXIST)
      return descriptor;
  }
}

// Only root may give a file away, and only a member may keep its group; others keep what they can.
static bool keep_owner(int descriptor, const struct stat *old) {
  return fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
         fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
}

static bool replace(const char *path, const content *content, hiplift_write_options options,
                    hiplift_problem *problem) {
  struct stat old;
  bool exists = lstat(path, &old) == 0 && !S_ISLNK(old.st_mode);
  if (exists && !S_ISREG(old.st_mode))
    return hiplift_fail(problem, "cannot write '%s': it is not a regular file", path);
  if (exists && (size_t)old.st_size == content->length && holds(path, content))
    return true;

  mode_t mode = exists ? old.st_mode & ALLPERMS : options.mode;
  char temporary[PATH_MAX];
  int descriptor = open_temporary(path, mode, temporary);
  if (descriptor < 0 && errno == ENOENT) {
    if (!hiplift_make_folders_for(path, problem))
      return false;
    descriptor = open_temporary(path, mode, temporary);
  }
  if (descriptor < 0)
    return hiplift_fail_on(problem, "write", path);

  if (exists)
    keep_owner(descriptor, &old);
  bool done = fill(descriptor, content) &&
              (!(exists || options.exact_mode) || fchmod(descriptor, mode) == 0) &&
              (!options.durable || fdatasync(descriptor) == 0);
  done = close(descriptor) == 0 && done && rename(temporary, path) == 0;
  if (!done) {
    hiplift_fail_on(problem, "write", path);
    unlink(temporary);
  }
  return done;
}

bool hiplift_write_file_with(const char *path, const char *text, size_t length,
                             hiplift_write_options options, hiplift_problem *problem) {
  return replace(path, &(content){text ? text : "", -1, length}, options, problem);
}

bool hiplift_copy_file(const char *from, const char *to, hiplift_problem *problem) {
  int source = open(from, O_RDONLY | O_CLOEXEC);
  if (source < 0)
    return hiplift_fail_on(problem, "read", from);
  struct stat status;
  bool done = fstat(source, &status) == 0
                  ? replace(to, &(content){NULL, source, (size_t)status.st_size},
                            (hiplift_write_options){.mode = status.st_mode & ACCESSPERMS,
                                                    .exact_mode = true},
                            problem)
                  : hiplift_fail_on(problem, "read", from);
  close(source);
  return done;
}

bool hiplift_write_file(const char *path, const char *text, size_t length,
                        hiplift_problem *problem) {
  return hiplift_write_file_with(path, text, length, (hiplift_write_options){.mode = DEFFILEMODE},
                                 problem);
}
