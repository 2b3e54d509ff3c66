// Tells a header of the project from a CUDA header of the same name: darknet has its own cuda.h.
#ifndef HIPLIFT_SUPPORT_INCLUDES_H
#define HIPLIFT_SUPPORT_INCLUDES_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hiplift_include_search {
  const char *includer;       ///< The file being translated; may be NULL.
  const char *const *folders; ///< The include path.
  size_t folder_count;
  size_t quoted_count; ///< How many of the first folders serve only `#include "name"`.
  /// Where the include path is unknown: every file of the project, in which to look instead.
  const char *const *tree;
  size_t tree_count;
} hiplift_include_search;

/// A hiplift_include_query whose context is a hiplift_include_search.
bool hiplift_is_project_header(void *search, const char *name, bool angled);

/// If `line` starts with a plain #include whose name fits in `size` bytes, stores that name.
bool hiplift_read_include(const char *line, char *name, size_t size, bool *angled);

/// Says whether `folder` is the include folder of a CUDA toolkit, of hiplift's stand-in for one, or
/// of ROCm.
bool hiplift_is_toolkit_folder(const char *folder);

#ifdef __cplusplus
}
#endif
#endif
