// Takes CUDA's toolkit, real or stand-in, off a command line, and links ROCm in its place.
#include "driver.h"

#include "support/includes.h"
#include "support/paths.h"

#include <string.h>

typedef struct library {
  const char *names, *target;
} library;

static const library libraries[] = {
#define LIBRARY(names, target) {names, target},
#define MISSING(names) {names, NULL},
#include "libraries.def"
#undef LIBRARY
#undef MISSING
};

static const library *find_library(driver *d, const char *name) {
  if (ends_with(name, "_static"))
    name = add_part(&d->strings, name, strlen(name) - strlen("_static"));
  for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++)
    if (matches(name, libraries[i].names))
      return &libraries[i];
  return NULL;
}

static bool is_toolkit_headers(driver *d, const char *folder) {
  return exists(TEXT(d, "%s/cuda_runtime_api.h", folder)) && hiplift_is_toolkit_folder(folder);
}

// Thrust and CUB have had a folder of their own since CUDA 13.
static bool holds_headers(driver *d, const char *folder) {
  return is_toolkit_headers(d, folder) || (exists(TEXT(d, "%s/../cuda_runtime_api.h", folder)) &&
                                           is_toolkit_headers(d, TEXT(d, "%s/..", folder)));
}

// A folder that holds CUDA's libraries among others, as a system's or conda's does, must stay. Its
// CUDA libraries are still never linked, since each one's name is replaced or refused.
static bool holds_libraries(driver *d, const char *folder) {
  return exists(TEXT(d, "%s/../nvvm/libdevice", folder)) ||
         (exists(TEXT(d, "%s/libcuda.so", folder)) && strstr(folder, "/stubs"));
}

// Returns the name by which `word` links a library: "x" for -lx, -l:libx.so.1 and folder/libx.a.
static const char *name_library(driver *d, const char *word) {
  if (after(word, "-l") && word[2] != ':')
    return word + 2;
  const char *file = after(word, "-l:") ? word + 3 : word;
  const char *name = after(hiplift_name_of(file), "lib");
  if (file[0] == '-' || !name || !is_binary(file) || ends_with(file, ".o"))
    return NULL;
  return add_part(&d->strings, name, strcspn(name, "."));
}

typedef struct filter {
  driver *driver;
  list *command;
  bool linking, has_rocm, has_stand_in;
} filter;

// ROCm has only shared libraries, so they are dynamic even where the build asks for static ones.
static void add_rocm_library(filter *f, const library *found) {
  if (!f->has_rocm)
    add_rocm_link_flags(f->driver, f->command);
  f->has_rocm = true;
  if (*found->target)
    ADD(f->command, "-Wl,--push-state,-Bdynamic", TEXT(f->driver, "-l%s", found->target),
        "-Wl,--pop-state");
}

static void add_implied(driver *d, list *command) {
  list names = {0};
  add_implied_libraries(d, &names);
  add(command, "-Wl,--push-state,-Bdynamic,--as-needed");
  for (size_t i = 0; i < names.count; i++)
    add_format(command, "-l%s", names.items[i]);
  add(command, "-Wl,--pop-state");
  hiplift_words_free(&names);
}

// Handles `word` if it names a library that must be replaced, or a folder of CUDA's.
static bool replace_for_linker(filter *f, const char *word) {
  driver *d = f->driver;
  if (after(word, "-L"))
    return holds_libraries(d, word + 2);
  // Clang's OpenMP library serves GCC's code too, but not the other way round.
  if (is_equal(word, "-lgomp") && f->linking && exists(OPENMP_LIBRARY)) {
    ADD(f->command, "-Xlinker", OPENMP_LIBRARY);
    return true;
  }
  const char *name = name_library(d, word);
  const library *found = name ? find_library(d, name) : NULL;
  // A bare file name is the project's own or a SONAME, and no toolkit has a libcuda.a.
  if (!found || (word[0] != '-' && (!strchr(word, '/') || ends_with(word, "/libcuda.a"))))
    return false;
  if (f->linking && !found->target)
    fail(d, "ROCm has no counterpart of the CUDA library '%s'", name);
  if (f->has_stand_in && name == word + strlen("-l"))
    return false;
  if (f->linking)
    add_rocm_library(f, found);
  return true;
}

static void add_linker_list(filter *f, const char *words) {
  for (size_t length; *words; words += length + (words[length] == ',')) {
    length = strcspn(words, ",");
    const char *word = add_part(&f->driver->strings, words, length);
    if (!replace_for_linker(f, word))
      add_format(f->command, "-Wl,%s", word);
  }
}

static bool names_headers(driver *d, const char *word) {
  static const char *const flags[] = {"-I", "-isystem", "-iquote", "-idirafter"};
  for (size_t i = 0; i < sizeof flags / sizeof *flags; i++)
    if (after(word, flags[i]))
      return holds_headers(d, after(word, flags[i]));
  return false;
}

// A stand-in toolkit for this ROCm already gives -lcublas its meaning, so it goes first and the
// names stay. CMake repeats with g++ what it sees the linker get, which must not be ROCm's folder.
static bool add_stand_in(driver *d, list *command, const list *flags) {
  for (size_t i = 0; i < flags->count; i++) {
    const char *folder = after(flags->items[i], "-L");
    if (folder && exists(TEXT(d, "%s/libcudart.so", folder)) &&
        hiplift_is_same_file(TEXT(d, "%s/../rocm", folder), find_rocm(d)->root)) {
      add(command, flags->items[i]);
      return true;
    }
  }
  return false;
}

void add_without_toolkit(driver *d, list *command, const list *flags, bool linking) {
  filter f = {d, command, linking, false, linking && add_stand_in(d, command, flags)};
  for (size_t i = 0; i < flags->count; i++) {
    const char *word = flags->items[i];
    const char *value = takes_value(word) && i + 1 < flags->count ? flags->items[++i] : NULL;
    const char *whole = !value                       ? word
                        : is_equal(word, "-Xlinker") ? value
                                                     : TEXT(d, "%s%s", word, value);
    if (after(word, "-Wl,") && (strstr(word, ",-l") || strstr(word, ",-L") || strstr(word, "/lib")))
      add_linker_list(&f, after(word, "-Wl,"));
    else if (!names_headers(d, whole) && !replace_for_linker(&f, whole))
      ADD(command, word, value);
    if (matches(whole, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM*"))
      ADD(command, "-DHIP_API_PER_THREAD_DEFAULT_STREAM", "--start-no-unused-arguments",
          "-fgpu-default-stream=per-thread", "--end-no-unused-arguments");
  }
  if (f.has_rocm)
    add_implied(d, command);
}
