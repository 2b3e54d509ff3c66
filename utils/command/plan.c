#include "plan.h"

#include "console.h"
#include "support/includes.h"
#include "support/paths.h"
#include "walk.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void add_item(plan *plan, item_kind kind, const char *path, char *place, char *target) {
  plan->items = checked(hiplift_make_room(plan->items, plan->count, &plan->capacity, sizeof(item)));
  plan->items[plan->count++] = (item){kind, false, checked(strdup(path)), place, target};
  plan->has_data |= kind == DATA;
}

static void item_free(item *item) {
  free(item->path);
  free(item->place);
  free(item->target);
  *item = (struct item){0};
}

const char *real_path_of(const item *item) {
  return item->kind != LINK && item->target ? item->target : item->place;
}

const char *shown_name_of(const item *item) {
  return strcmp(item->path, "-") == 0 ? "<stdin>" : item->path;
}

char *output_path_of(const plan *plan, const item *item) {
  return checked(hiplift_join_path(plan->arguments->settings.out,
                                   hiplift_path_below(plan->root, item->place)));
}

bool skip_if_excluded(const plan *plan, const char *path, const char *place, bool is_folder) {
  if (!is_excluded(is_folder ? &plan->excluded_folders : &plan->excluded_files, path, place, false))
    return false;
  fprintf(stderr, "Skipping the excluded %s: %s\n", is_folder ? "directory" : "file", path);
  return true;
}

// Without --root, the root is the deepest folder that holds every input.
static void widen_root(plan *plan, const char *folder) {
  if (!plan->root)
    plan->root = checked(strdup(folder));
  while (!plan->arguments->settings.root && !hiplift_path_below(plan->root, folder)) {
    char *parent = checked(hiplift_folder_of(plan->root));
    free(plan->root);
    plan->root = parent;
  }
}

static void fail_to_read(plan *plan, const char *path) {
  hiplift_problem problem;
  hiplift_fail_on(&problem, "read", path);
  complain("%s", problem.message);
  plan->incomplete = true;
}

static void add_file(plan *plan, const char *path) {
  char *folder = checked(hiplift_folder_of(path));
  char *real_folder = realpath(folder, NULL);
  if (!real_folder) {
    fail_to_read(plan, path);
  } else if (is_excluded(&plan->excluded_folders, folder, real_folder, path[0] != '/')) {
    fprintf(stderr, "Skipping the file: %s in the excluded directory: %s\n", path, real_folder);
  } else {
    char *place = checked(hiplift_join_path(real_folder, hiplift_name_of(path)));
    widen_root(plan, real_folder);
    if (skip_if_excluded(plan, path, place, false)) {
      free(place);
    } else {
      add_item(plan, SOURCE, path, place, realpath(path, NULL));
      plan->items[plan->count - 1].named = true;
    }
  }
  free(real_folder);
  free(folder);
}

static bool add_folder(plan *plan, const char *path) {
  destination destination = plan->arguments->destination;
  if (destination == TO_STDOUT || destination == TO_FILE)
    return complain("'%s' is a folder; add --o-dir=DIR, --inplace, --examine or --report=FILE",
                    path);
  char *real = realpath(path, NULL);
  if (!real) {
    fail_to_read(plan, path);
    return true;
  }
  plan->has_folders = true;
  widen_root(plan, real);
  walk_folder(plan, path, real);
  free(real);
  return true;
}

static bool add_input(plan *plan, const char *path) {
  struct stat status = {0};
  destination destination = plan->arguments->destination;
  if (strcmp(path, "-") != 0 && stat(path, &status) != 0) {
    fail_to_read(plan, path);
  } else if (S_ISDIR(status.st_mode)) {
    return add_folder(plan, path);
  } else if (!S_ISREG(status.st_mode) && (destination == IN_PLACE || destination == TO_FOLDER)) {
    complain("cannot use '%s' with --inplace or --o-dir: it is not a regular file", path);
    plan->incomplete = true;
  } else {
    add_file(plan, path);
  }
  return true;
}

static bool add_inputs(plan *plan) {
  const arguments *arguments = plan->arguments;
  for (size_t i = 0; i < arguments->inputs.count; i++)
    if (!add_input(plan, arguments->inputs.items[i]))
      return false;
  for (size_t i = 0; !arguments->inputs.count && i < plan->database.count; i++) {
    const char *file = plan->database.compilations[i].file;
    if (is_source_name(file, &arguments->settings) && !add_input(plan, file))
      return false;
  }
  if (arguments->destination == TO_FILE && plan->count > 1)
    return complain("-o takes one input file; use --o-dir=DIR for several");
  return true;
}

// What makes two items the same: the file that they write, or else the one that they read.
static const char *identity_of(const plan *plan, const item *item) {
  return plan->arguments->destination == TO_FOLDER ? item->place : real_path_of(item);
}

static int compare_items(const void *a, const void *b, void *plan) {
  const item *first = *(const item *const *)a, *second = *(const item *const *)b;
  int order = strcmp(identity_of(plan, first), identity_of(plan, second));
  if (order == 0)
    order = (int)first->kind - (int)second->kind;
  return order ? order : (first > second) - (first < second);
}

// Inputs may overlap, and two threads must not work on one file.
static void drop_repeats(plan *plan) {
  item **sorted = checked(calloc(plan->count, sizeof(item *)));
  for (size_t i = 0; i < plan->count; i++)
    sorted[i] = &plan->items[i];
  qsort_r(sorted, plan->count, sizeof(item *), compare_items, plan);
  for (size_t i = plan->count - 1; i > 0; i--)
    if (strcmp(identity_of(plan, sorted[i - 1]), identity_of(plan, sorted[i])) == 0)
      item_free(sorted[i]);
  free(sorted);
  size_t kept = 0;
  for (size_t i = 0; i < plan->count; i++)
    if (plan->items[i].path)
      plan->items[kept++] = plan->items[i];
  plan->count = kept;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(hiplift_name_of(*(const char *const *)a), hiplift_name_of(*(const char *const *)b));
}

static void index_tree(plan *plan) {
  plan->tree = checked(calloc(plan->count + 1, sizeof *plan->tree));
  for (size_t i = 0; i < plan->count; i++)
    plan->tree[plan->tree_count++] = plan->items[i].place;
  qsort(plan->tree, plan->tree_count, sizeof *plan->tree, compare_names);
}

static bool resolve_folder(const char *option, const char *path, char **real) {
  hiplift_problem problem;
  if (!path || (*real = hiplift_resolve_path(path)))
    return true;
  hiplift_fail_on(&problem, option, path);
  return complain("%s", problem.message);
}

bool make_plan(const arguments *arguments, plan *plan) {
  const hiplift_settings *settings = &arguments->settings;
  *plan = (struct plan){
      .arguments = arguments,
      .excluded_folders = read_exclusions(&settings->excluded_folders),
      .excluded_files = read_exclusions(&settings->excluded_files),
  };
  plan->prefix = hiplift_prefix_of("/proc/self/exe");
  if (!plan->prefix)
    return complain("cannot find hiplift's installation, since /proc is not mounted");
  for (size_t i = 0; i < settings->include_folders.count; i++)
    require_memory(
        hiplift_words_add(&plan->include_path.folders, settings->include_folders.items[i]));
  add_include_flags(&plan->include_path, &settings->compiler_flags, "");
  if (!resolve_folder("use the root", settings->root, &plan->root) ||
      !resolve_folder("write into", settings->out, &plan->out) ||
      (settings->database && !load_database(settings->database, &plan->database)) ||
      !add_inputs(plan))
    return false;
  if (plan->count > 1 && arguments->destination != TO_STDOUT)
    drop_repeats(plan);
  index_tree(plan);
  return true;
}

void plan_free(plan *plan) {
  for (size_t i = 0; i < plan->count; i++)
    item_free(&plan->items[i]);
  free(plan->items);
  free(plan->tree);
  free(plan->prefix);
  free(plan->root);
  free(plan->out);
  exclusions_free(&plan->excluded_folders);
  exclusions_free(&plan->excluded_files);
  database_free(&plan->database);
  hiplift_words_free(&plan->linked_sources);
  hiplift_words_free(&plan->include_path.folders);
}

static bool is_on_path(const header_query *query, const include_path *path, const char *name,
                       bool angled) {
  hiplift_include_search search = {.includer = query->includer->path,
                                   .folders = (const char *const *)path->folders.items,
                                   .folder_count = path->folders.count,
                                   .quoted_count = path->quoted_count};
  return hiplift_is_project_header(&search, name, angled);
}

// Hands the search only the files whose last part matches, so that a tree's cost stays linear.
static bool is_in_tree(const header_query *query, const char *name, bool angled) {
  const char **tree = query->plan->tree, **end = tree + query->plan->tree_count;
  const char **first = bsearch(&name, tree, query->plan->tree_count, sizeof *tree, compare_names);
  if (!first)
    return false;
  const char **last = first;
  while (first > tree && compare_names(first - 1, &name) == 0)
    first--;
  while (last < end && compare_names(last, &name) == 0)
    last++;
  hiplift_include_search search = {
      .includer = query->includer->path, .tree = first, .tree_count = (size_t)(last - first)};
  return hiplift_is_project_header(&search, name, angled);
}

bool is_project_header(void *context, const char *name, bool angled) {
  const header_query *query = context;
  const database *database = &query->plan->database;
  if (is_on_path(query, &query->plan->include_path, name, angled))
    return true;
  if (!database->count)
    return is_in_tree(query, name, angled);
  const compilation *own = find_compilation(database, real_path_of(query->includer));
  return is_on_path(query, own ? &own->path : &database->any_path, name, angled);
}
