// Include paths, from compiler flags and from a compilation database.
#ifndef HIPLIFT_COMMAND_DATABASE_H
#define HIPLIFT_COMMAND_DATABASE_H

#include "support/words.h"

typedef struct include_path {
  hiplift_words folders;
  size_t quoted_count; ///< How many of the first serve only `#include "name"`.
} include_path;

typedef struct compilation {
  char *file; ///< Resolved.
  include_path path;
} compilation;

typedef struct database {
  compilation *compilations; ///< Sorted by file, one for each.
  size_t count;
  include_path any_path; ///< The folders of all compilations, for the files that have none.
} database;

/// Adds the folders that `flags` name, relative to `folder`, also through response files.
void add_include_flags(include_path *path, const hiplift_words *flags, const char *folder);
void add_include_path(include_path *path, const include_path *more);

/// Reads compile_commands.json, given its path or its folder. Prints an error if it returns false.
bool load_database(const char *path, database *database);
/// Returns the compilation of a resolved path, or NULL.
const compilation *find_compilation(const database *database, const char *file);
void database_free(database *database);

#endif
