// Path names. A returned `char *` is released with free(), and NULL means failure, with errno set.
#ifndef HIPLIFT_SUPPORT_PATHS_H
#define HIPLIFT_SUPPORT_PATHS_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Returns `name` if it is absolute or `folder` is empty, and otherwise "folder/name".
char *hiplift_join_path(const char *folder, const char *name);
/// Returns the folder that holds `path`: "." for a bare name.
char *hiplift_folder_of(const char *path);
/// Returns the part of `path` after its last slash.
const char *hiplift_name_of(const char *path);
/// Returns the absolute path with no links, "." or "..". The end of the path need not exist.
char *hiplift_resolve_path(const char *path);
/// Returns the part of `path` below `folder`, "" for the folder itself, or NULL if it is elsewhere.
/// Both must be spelt alike, as hiplift_resolve_path() does.
const char *hiplift_path_below(const char *folder, const char *path);
/// Says whether both paths exist and are one file.
bool hiplift_is_same_file(const char *a, const char *b);
/// Returns PREFIX for a file in PREFIX/bin or PREFIX/lib, such as "/proc/self/exe".
char *hiplift_prefix_of(const char *binary);

#ifdef __cplusplus
}
#endif
#endif
