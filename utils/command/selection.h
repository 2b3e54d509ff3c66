// Decides which files are translated, which are copied and which are left out.
#ifndef HIPLIFT_COMMAND_SELECTION_H
#define HIPLIFT_COMMAND_SELECTION_H

#include "support/options.h"

/// Says whether a file in a folder is C, C++ or CUDA, or a template for such a file.
bool is_source_name(const char *name, const hiplift_settings *settings);
/// Says whether a file or folder is version control's, a backup or a product of the CUDA build.
bool is_clutter(const char *name, bool is_folder);
/// Says whether a resolved path is a copy of one of the headers in `prefix`/include/hiplift.
bool is_helper_copy(const char *path, const char *prefix);

/// Says whether a file is not text, going by its null bytes. One that the user has `named` may hold
/// a stray one. UTF-16 and UTF-32 are text, which the engine refuses by name.
bool is_binary(const char *text, size_t length, bool named);

/// The values of --exclude-dirs or --exclude-files.
typedef struct exclusions {
  hiplift_words paths;    ///< Resolved.
  hiplift_words patterns; ///< For the end of a path.
} exclusions;

exclusions read_exclusions(const hiplift_words *values);
/// `shown` is the path as the user knows it, and `resolved` the absolute one. With `or_above`, a
/// pattern may also match one of the folders that `shown` names on its way.
bool is_excluded(const exclusions *exclusions, const char *shown, const char *resolved,
                 bool or_above);
void exclusions_free(exclusions *exclusions);

/// Adds the last part of each name that `text` includes, if that could be a source file's despite
/// its extension.
void list_unusual_includes(const char *text, size_t length, const hiplift_settings *settings,
                           hiplift_words *names);

#endif
