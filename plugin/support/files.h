// Reads whole files, and replaces them so that no reader ever sees a part of one.
#ifndef HIPLIFT_SUPPORT_FILES_H
#define HIPLIFT_SUPPORT_FILES_H

#include "support/problem.h"

#include <stddef.h>
#include <sys/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hiplift_file {
  char *text; ///< Ends in a null byte. Release it with free().
  size_t length;
  mode_t mode; ///< The permission bits.
} hiplift_file;

/// Reads a file or a pipe. One larger than HIPLIFT_MAX_SOURCE_SIZE is refused. On failure errno is
/// set and there is nothing to release.
bool hiplift_read_file(const char *path, hiplift_file *file, hiplift_problem *problem);
/// The same for an open descriptor, which stays open. `name` is for messages.
bool hiplift_read_descriptor(int descriptor, const char *name, hiplift_file *file,
                             hiplift_problem *problem);

/// Writes all of `text`, or returns false with errno set.
bool hiplift_write_all(int descriptor, const char *text, size_t length);

/// Makes `path` hold `text`, making its folders as needed. A file that already does is not touched.
/// Otherwise a complete new file takes its place in one step, with its permissions; a symbolic link
/// is replaced, never followed. Any number of threads and processes may write one path at once.
bool hiplift_write_file(const char *path, const char *text, size_t length,
                        hiplift_problem *problem);

typedef struct hiplift_write_options {
  mode_t mode;     ///< The permissions of a file that is new, before the umask.
  bool exact_mode; ///< Ignore the umask.
  bool durable;    ///< Reach the disk before replacing a file, to outlast a power cut.
} hiplift_write_options;

bool hiplift_write_file_with(const char *path, const char *text, size_t length,
                             hiplift_write_options options, hiplift_problem *problem);

/// Writes `to` in the same way, with the bytes and permissions of a file of any size.
bool hiplift_copy_file(const char *from, const char *to, hiplift_problem *problem);

/// Makes the folders above `path`.
bool hiplift_make_folders_for(const char *path, hiplift_problem *problem);

#ifdef __cplusplus
}
#endif
#endif
