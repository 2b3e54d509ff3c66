#include "database.h"

#include "console.h"
#include "support/files.h"
#include "support/paths.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void add_folder(include_path *path, const char *folder, bool quoted_only) {
  hiplift_words *folders = &path->folders;
  size_t index = 0;
  while (index < folders->count && strcmp(folders->items[index], folder) != 0)
    index++;
  bool was_quoted_only = index < path->quoted_count;
  if (index < folders->count && (quoted_only || !was_quoted_only))
    return;
  if (index == folders->count)
    require_memory(hiplift_words_add(folders, folder));
  if (quoted_only == was_quoted_only)
    return;
  // The order does not matter, so a folder changes sides by a swap at the border.
  size_t border = quoted_only ? path->quoted_count++ : --path->quoted_count;
  char *moved = folders->items[index];
  folders->items[index] = folders->items[border];
  folders->items[border] = moved;
}

void add_include_path(include_path *path, const include_path *more) {
  for (size_t i = 0; i < more->folders.count; i++)
    add_folder(path, more->folders.items[i], i < more->quoted_count);
}

// If flag `index` is `name`, returns its value, which is joined to it, follows '=' or comes next.
static const char *match_flag(const hiplift_words *flags, size_t index, const char *name) {
  const char *flag = flags->items[index];
  if (strncmp(flag, name, strlen(name)) != 0)
    return NULL;
  const char *value = flag + strlen(name);
  if (*value)
    return value + (*value == '=');
  return index + 1 < flags->count ? flags->items[index + 1] : NULL;
}

static void add_plain_flags(include_path *path, const hiplift_words *flags, const char *folder) {
  static const char *const names[] = {
      "-iquote", "-I", "-isystem", "-idirafter", "--include-path", "--system-include"};
  for (size_t i = 0; i < flags->count; i++) {
    for (size_t name = 0; name < sizeof names / sizeof *names; name++) {
      const char *value = match_flag(flags, i, names[name]);
      char *joined = value ? checked(hiplift_join_path(folder, value)) : NULL;
      if (joined)
        add_folder(path, joined, name == 0);
      free(joined);
    }
  }
}

// CMake's Makefiles give nvcc its include path in such a file.
static void add_response_file(include_path *path, const char *name, const char *folder) {
  char *joined = checked(hiplift_join_path(folder, name));
  hiplift_file file;
  hiplift_problem problem;
  if (hiplift_read_file(joined, &file, &problem)) {
    hiplift_words flags = {0};
    require_memory(hiplift_words_split(&flags, file.text));
    add_plain_flags(path, &flags, folder);
    hiplift_words_free(&flags);
    free(file.text);
  } else {
    say(stderr, "warning", "%s", problem.message);
  }
  free(joined);
}

void add_include_flags(include_path *path, const hiplift_words *flags, const char *folder) {
  static const char *const names[] = {"@", "--options-file", "-optf"};
  add_plain_flags(path, flags, folder);
  for (size_t i = 0; i < flags->count; i++) {
    const char *file = NULL;
    for (size_t name = 0; !file && name < sizeof names / sizeof *names; name++)
      file = match_flag(flags, i, names[name]);
    if (file)
      add_response_file(path, file, folder);
  }
}

static const char *text_at(const json_t *entry, const char *key) {
  return json_string_value(json_object_get(entry, key));
}

static bool read_flags(const json_t *entry, hiplift_words *flags) {
  const json_t *list = json_object_get(entry, "arguments");
  const char *command = text_at(entry, "command");
  if (!json_is_array(list) && command)
    require_memory(hiplift_words_split(flags, command));
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *flag = json_string_value(json_array_get(list, i));
    if (!flag)
      return false;
    require_memory(hiplift_words_add(flags, flag));
  }
  return json_is_array(list) || command;
}

static bool read_entry(const json_t *entry, const char *database_folder, compilation *compilation) {
  const char *directory = text_at(entry, "directory");
  const char *file = text_at(entry, "file");
  hiplift_words flags = {0};
  bool valid = directory && file && read_flags(entry, &flags);
  if (valid) {
    char *folder = checked(hiplift_join_path(database_folder, directory));
    char *joined = checked(hiplift_join_path(folder, file));
    char *real = hiplift_resolve_path(joined);
    compilation->file = real ? real : checked(strdup(joined));
    add_include_flags(&compilation->path, &flags, folder);
    free(joined);
    free(folder);
  }
  hiplift_words_free(&flags);
  return valid;
}

static int compare_compilations(const void *a, const void *b) {
  return strcmp(((const compilation *)a)->file, ((const compilation *)b)->file);
}

static void compilation_free(compilation *compilation) {
  free(compilation->file);
  hiplift_words_free(&compilation->path.folders);
}

// A file that is compiled several times has one translation, so it gets all of its include paths.
static void merge_repeats(database *database) {
  compilation *all = database->compilations;
  qsort(all, database->count, sizeof *all, compare_compilations);
  size_t kept = 0;
  for (size_t i = 0; i < database->count; i++) {
    add_include_path(&database->any_path, &all[i].path);
    if (kept && compare_compilations(&all[kept - 1], &all[i]) == 0) {
      add_include_path(&all[kept - 1].path, &all[i].path);
      compilation_free(&all[i]);
    } else {
      all[kept++] = all[i];
    }
  }
  database->count = kept;
}

static bool read_entries(const json_t *entries, const char *path, database *database) {
  if (!json_is_array(entries))
    return complain("%s: a compilation database is a JSON array", path);
  size_t count = json_array_size(entries);
  database->compilations = checked(calloc(count + 1, sizeof(compilation)));
  char *folder = checked(hiplift_folder_of(path));
  while (database->count < count && read_entry(json_array_get(entries, database->count), folder,
                                               &database->compilations[database->count]))
    database->count++;
  free(folder);
  if (database->count < count)
    return complain("%s: entry %zu needs 'directory', 'file', and 'command' or 'arguments'", path,
                    database->count + 1);
  merge_repeats(database);
  return true;
}

static bool parse_database(const hiplift_file *file, const char *path, database *database) {
  size_t start = strncmp(file->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  json_error_t error;
  json_t *entries = json_loadb(file->text + start, file->length - start, 0, &error);
  bool done = entries ? read_entries(entries, path, database)
                      : complain("%s:%d:%d: %s", path, error.line, error.column, error.text);
  json_decref(entries);
  return done;
}

bool load_database(const char *path, database *database) {
  struct stat status;
  bool is_file = stat(path, &status) == 0 && !S_ISDIR(status.st_mode);
  char *name = checked(is_file ? strdup(path) : hiplift_join_path(path, "compile_commands.json"));
  hiplift_file file;
  hiplift_problem problem;
  bool done = hiplift_read_file(name, &file, &problem) ? parse_database(&file, name, database)
                                                       : complain("%s", problem.message);
  free(file.text);
  free(name);
  return done;
}

const compilation *find_compilation(const database *database, const char *file) {
  compilation key = {.file = (char *)file};
  return database->count ? bsearch(&key, database->compilations, database->count, sizeof key,
                                   compare_compilations)
                         : NULL;
}

void database_free(database *database) {
  for (size_t i = 0; i < database->count; i++)
    compilation_free(&database->compilations[i]);
  free(database->compilations);
  hiplift_words_free(&database->any_path.folders);
}
