// The files of one run, and where each belongs in the output.
#ifndef HIPLIFT_COMMAND_PLAN_H
#define HIPLIFT_COMMAND_PLAN_H

#include "arguments.h"
#include "database.h"
#include "selection.h"

typedef enum item_kind {
  SOURCE, ///< Translated.
  DATA,   ///< Copied to an output folder, unless a source turns out to include it.
  LINK,   ///< A symbolic link to somewhere else in the same tree.
  FOLDER, ///< An empty folder.
} item_kind;

typedef struct item {
  item_kind kind;
  bool named;   ///< It is on the command line, and was not just found in a folder.
  char *path;   ///< To open and to show; "-" for standard input.
  char *place;  ///< Its absolute path, with no link on the way that leaves the input followed.
  char *target; ///< For a LINK its new text; for others the resolved path, if it is not `place`.
} item;

typedef struct plan {
  const arguments *arguments;
  char *prefix; ///< Of hiplift's installation.
  char *root;   ///< The folder that the output mirrors.
  char *out;    ///< The resolved output folder, or NULL.
  item *items;  ///< In the order of the command line, then of their names.
  size_t count, capacity;
  bool has_folders, has_data;
  bool incomplete;              ///< An input could not be listed, and an error has said so.
  hiplift_words linked_sources; ///< Names of files to which a link gives a source's name.
  exclusions excluded_folders, excluded_files;
  database database;
  include_path include_path; ///< From the command line.
  const char **tree;         ///< The places of all files, sorted by their last part.
  size_t tree_count;
} plan;

/// Prints an error and returns false if nothing may be done. Release `plan` either way.
bool make_plan(const arguments *arguments, plan *plan);
void plan_free(plan *plan);

/// Adds an item, which takes over `place` and `target`.
void add_item(plan *plan, item_kind kind, const char *path, char *place, char *target);
/// Says whether an option excludes the file or folder, and if so mentions it.
bool skip_if_excluded(const plan *plan, const char *path, const char *place, bool is_folder);

const char *real_path_of(const item *item);
const char *shown_name_of(const item *item);
/// Returns the item's path in the output folder, in new memory.
char *output_path_of(const plan *plan, const item *item);

typedef struct header_query {
  const plan *plan;
  const item *includer;
} header_query;

/// A hiplift_include_query whose context is a header_query.
bool is_project_header(void *query, const char *name, bool angled);

#endif
