// HIPLIFT_OBSERVE: the build is the real compiler's, and hiplift only adds its diagnostics.
#include "driver.h"

#include "support/paths.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A build that has put the stand-in first on the path must not make it call itself.
static const char *find_real(driver *d, const char *folder) {
  const char *path = TEXT(d, "%s/%s", folder, d->name);
  char *resolved = access(path, X_OK) == 0 ? realpath(path, NULL) : NULL;
  bool is_real = resolved && !after(hiplift_name_of(resolved), "hiplift-") &&
                 !after(hiplift_name_of(resolved), "ccache");
  free(resolved);
  return is_real ? path : NULL;
}

static const char *find_compiler(driver *d) {
  const char *path = get_variable("PATH"), *toolkit = get_variable("CUDA_PATH");
  const char *folders = path ? path : "";
  if (is_equal(d->name, "nvcc"))
    folders = TEXT(d, "%s/bin:%s:/usr/local/cuda/bin", toolkit ? toolkit : "/nonexistent", folders);
  for (size_t length; *(folders += strspn(folders, ":")); folders += length) {
    length = strcspn(folders, ":");
    const char *found = find_real(d, add_part(&d->strings, folders, length));
    if (found)
      return found;
  }
  fail(d, "HIPLIFT_OBSERVE is set, but the real %s is not on the PATH", d->name);
}

// Clang wants the toolkit's own folder, and the compiler may be a link to its bin/nvcc.
static void add_cuda_flags(driver *d, list *command, const char *nvcc, language language) {
  char *prefix = need_memory(hiplift_prefix_of(nvcc));
  ADD(command, "-idirafter", TEXT(d, "%s/include", prefix), "-idirafter",
      TEXT(d, "%s/include/cccl", prefix));
  if (language == LANGUAGE_CUDA)
    ADD(command, "-x", "cuda", "--cuda-host-only", "-nocudalib", TEXT(d, "--cuda-path=%s", prefix));
  else
    ADD(command, "-x", language == LANGUAGE_C ? "c" : "c++");
  if (language != LANGUAGE_C)
    add_format(command, "-std=%s", d->request.standard ? d->request.standard : "gnu++17");
  free(prefix);
}

// Only what decides how the source reads: any other flag could write a file of the build's.
static void add_source_flags(list *command, const list *flags) {
  for (size_t i = 0; i < flags->count; i++) {
    const char *flag = flags->items[i];
    const char *value = takes_value(flag) && i + 1 < flags->count ? flags->items[++i] : NULL;
    if (matches(flag, "-D* -U* -I* -isystem* -iquote* -idirafter* -include -std=* -march=* -w "
                      "-fopenmp -pthread --sysroot*"))
      ADD(command, flag, value);
  }
}

// Where Clang cannot parse what the real compiler did, its errors would only mislead. The command
// then reports what needs no syntax tree.
static void report(driver *d, const char *compiler, const char *source, language language) {
  list command = {0};
  ADD(&command, HIPLIFT_LLVM_BIN "/clang", "-fsyntax-only", "-Qunused-arguments",
      "-Wno-everything");
  add_plugin(d, &command);
  if (isatty(STDERR_FILENO))
    add(&command, "-fcolor-diagnostics");
  if (is_equal(d->name, "nvcc"))
    add_cuda_flags(d, &command, compiler, language);
  add_source_flags(&command, &d->request.flags);
  add(&command, source);
  const char *messages = make_scratch(d, "txt");
  if (try_command(d, &command, NULL, messages) == 0) {
    fputs(read_text(d, messages), stderr);
    return;
  }
  fprintf(stderr, "hiplift-%s: note: Clang cannot parse '%s', so only its own text is checked\n",
          d->name, source);
  ADD(&command, TEXT(d, "%s/bin/hiplift", d->prefix), "--no-output", source);
  list options = {0};
  add_plugin(d, &options);
  for (size_t i = 0; i < options.count; i++)
    if (after(options.items[i], "-fplugin-arg-hiplift-") && !strstr(options.items[i], "-out="))
      add_format(&command, "--%s", after(options.items[i], "-fplugin-arg-hiplift-"));
  hiplift_words_free(&options);
  try_command(d, &command, NULL, NULL);
}

int observe(driver *d, const char *compiler, const list *arguments) {
  const request *r = &d->request;
  if (!compiler)
    compiler = find_compiler(d);
  list command = {0};
  add(&command, compiler);
  add_ccache_guard(d, &command);
  for (size_t i = 0; i < arguments->count; i++)
    if (!is_own_flag(arguments->items[i]))
      add(&command, arguments->items[i]);
  int status = try_command(d, &command, NULL, NULL);
  if (status != 0 || r->goal >= GOAL_PREPROCESS || r->dry_run)
    return status;
  for (size_t i = 0; i < r->inputs.count; i += 1 + takes_value(r->inputs.items[i]))
    if (language_of(r, r->inputs.items[i]))
      report(d, compiler, r->inputs.items[i], language_of(r, r->inputs.items[i]));
  return status;
}
