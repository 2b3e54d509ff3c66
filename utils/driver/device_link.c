// Separate compilation. An object made with -dc carries its device code as bitcode, and the device
// link turns that of many objects into one more object, which any host linker takes.
#include "driver.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

// Two section names: the bitcode's, which ends in a GPU, and one that only a device link makes.
static const char bitcode_section[] = "__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-amd-amdhsa-";
static const char linked_section[] = ".hip_gpubin_handle";

typedef struct survey {
  list files, gpus; // Those with device code that is yet to be linked, and the GPUs in them.
  bool has_linked_object;
} survey;

static void survey_bytes(driver *d, survey *s, const char *path, const char *bytes, size_t size) {
  // An archive with its own device link is complete.
  if (memmem(bytes, size, linked_section, sizeof linked_section)) {
    s->has_linked_object |= !ends_with(path, ".a");
    return;
  }
  const char *end = bytes + size;
  for (const char *p = bytes;
       (p = memmem(p, (size_t)(end - p), bitcode_section, strlen(bitcode_section))); p++) {
    const char *gpu = strstr(add_part(&d->strings, p, strnlen(p, (size_t)(end - p))), "-gfx");
    if (gpu) {
      add_once(&s->gpus, gpu + 1);
      add_once(&s->files, path);
    }
  }
}

// A file that cannot be read is left for the linker to report.
static void survey_file(driver *d, survey *s, const char *path) {
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return;
  struct stat status;
  if (fstat(descriptor, &status) == 0) {
    size_t size = (size_t)status.st_size;
    char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes != MAP_FAILED) {
      survey_bytes(d, s, path, bytes, size);
      munmap(bytes, size);
    }
  }
  close(descriptor);
}

static void survey_library(driver *d, survey *s, const list *folders, const char *name) {
  for (size_t i = 0; i < folders->count; i++) {
    const char *folder = folders->items[i];
    if (exists(TEXT(d, "%s/lib%s.so", folder, name)))
      return;
    const char *path =
        *name == ':' ? TEXT(d, "%s/%s", folder, name + 1) : TEXT(d, "%s/lib%s.a", folder, name);
    if (exists(path)) {
      if (ends_with(path, ".a"))
        survey_file(d, s, path);
      return;
    }
  }
}

static survey survey_inputs(driver *d, const list *inputs) {
  survey s = {0};
  list folders = {0}, names = {0};
  for (size_t i = 0; i < inputs->count; i++) {
    const char *word = inputs->items[i];
    if (takes_value(word) && i + 1 < inputs->count)
      word = TEXT(d, "%s%s", is_equal(word, "-Xlinker") ? "" : word, inputs->items[++i]);
    if (after(word, "-L"))
      add(&folders, word + 2);
    else if (after(word, "-l"))
      add(&names, word + 2);
    else if (word[0] != '-' && is_binary(word) && !strstr(word, ".so"))
      survey_file(d, &s, word);
  }
  for (size_t i = 0; i < names.count; i++)
    survey_library(d, &s, &folders, names.items[i]);
  hiplift_words_free(&folders);
  hiplift_words_free(&names);
  return s;
}

static const char *make_empty_object(driver *d, const char *path) {
  list command = {0};
  ADD(&command, HIPLIFT_LLVM_BIN "/clang", "-x", "c", "-c", "/dev/null", "-o", path);
  run_command(d, &command, NULL);
  return path;
}

// Clang has no step that makes only this object, but it is the last member of its static library.
static void link_surveyed(driver *d, const survey *s, const char *output) {
  list command = {0};
  const char *archive = make_scratch(d, "a"), *members = make_scratch(d, "txt");
  ADD(&command, HIPLIFT_LLVM_BIN "/clang++", "-Qunused-arguments", "--no-offload-new-driver",
      "-fgpu-rdc", "--hip-link", "--emit-static-lib", "-O3", "-o", archive);
  add_rocm_device_flags(d, &command);
  for (size_t i = 0; i < s->gpus.count; i++)
    add_format(&command, "--offload-arch=%s", s->gpus.items[i]);
  // Given only archives, Clang would link no device code.
  if (ends_with(s->files.items[0], ".a"))
    add(&command, make_empty_object(d, make_scratch(d, "o")));
  add_list(&command, &s->files);
  run_command(d, &command, NULL);
  if (d->request.dry_run)
    return;

  ADD(&command, "ar", "t", archive);
  run_command(d, &command, members);
  list names = {0};
  for (const char *p = read_text(d, members); *p; p += strcspn(p, "\n") + 1)
    add_part(&names, p, strcspn(p, "\n"));
  ADD(&command, "ar", "p", archive, names.count ? names.items[names.count - 1] : "");
  hiplift_words_free(&names);
  run_command(d, &command, output);
}

static void free_survey(survey *s) {
  hiplift_words_free(&s->files);
  hiplift_words_free(&s->gpus);
}

void link_device_code(driver *d, const list *inputs, const char *output) {
  survey s = survey_inputs(d, inputs);
  if (s.files.count)
    link_surveyed(d, &s, output);
  else
    make_empty_object(d, output);
  free_survey(&s);
}

void add_device_link(driver *d, list *command, const list *inputs) {
  survey s = survey_inputs(d, inputs);
  if (s.files.count && !s.has_linked_object) {
    const char *object = make_scratch(d, "o");
    link_surveyed(d, &s, object);
    ADD(command, "-Xlinker", object);
  }
  free_survey(&s);
}
