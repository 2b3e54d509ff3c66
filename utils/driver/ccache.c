// Keeps ccache from returning a stale object. It cannot see behind a driver: the environment, the
// plugin and all passes but one are hidden from it. So it is made to look at what -E prints every
// time, and all that is hidden shows there.
#include "driver.h"

#include "support/files.h"
#include "support/paths.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Enough for a wrapper script or two between ccache and the driver.
enum { MAX_ANCESTORS = 4 };

static bool read_process_file(long process, const char *name, hiplift_file *file) {
  char path[64];
  hiplift_problem problem;
  snprintf(path, sizeof path, "/proc/%ld/%s", process, name);
  return hiplift_read_file(path, file, &problem);
}

static long find_parent(long process) {
  hiplift_file status;
  if (!read_process_file(process, "status", &status))
    return 0;
  const char *line = strstr(status.text, "\nPPid:");
  long parent = line ? strtol(line + strlen("\nPPid:"), NULL, 10) : 0;
  free(status.text);
  return parent;
}

// Returns the process of the ccache that started this one, or 0. It may go by a compiler's name.
static long find_ccache(void) {
  long process = getppid();
  for (int i = 0; i < MAX_ANCESTORS && process > 0; i++, process = find_parent(process)) {
    char link[64], program[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/%ld/exe", process);
    if (readlink(link, program, sizeof program - 1) > 0 &&
        after(hiplift_name_of(program), "ccache"))
      return process;
  }
  return 0;
}

// ccache sets this variable for its children, which spares other runs the search.
bool is_under_ccache(void) { return getenv("CCACHE_DISABLE") && find_ccache(); }

// ccache neither hashes -dc nor passes it to -E, so only its own command line tells.
static bool is_relocatable_request(void) {
  hiplift_file line;
  if (!read_process_file(find_ccache(), "cmdline", &line))
    return false;
  bool found = false;
  for (size_t i = 0; i < line.length; i += strlen(line.text + i) + 1)
    found |= matches(line.text + i, "-dc --device-c");
  free(line.text);
  return found;
}

void add_ccache_guard(driver *d, list *command) {
  if (is_under_ccache())
    ADD(command, "-include", TEXT(d, "%s/share/hiplift/toolkit/ccache.h", d->prefix));
}

// A tool is known by its size and time, as ccache knows a compiler.
static uint64_t hash_tool(driver *d, uint64_t hash, const char *path) {
  struct stat status = {0};
  stat(path, &status);
  return hash_text(hash, TEXT(d, "%jd %jd.%ld", (intmax_t)status.st_size,
                              (intmax_t)status.st_mtim.tv_sec, status.st_mtim.tv_nsec));
}

void append_digest(driver *d, const char *output, const list *passes) {
  uint64_t hash = 0;
  hash = hash_tool(d, hash, HIPLIFT_LLVM_BIN "/clang");
  hash = hash_tool(d, hash, TEXT(d, "%s/lib/hiplift.so", d->prefix));
  hash = hash_tool(d, hash, TEXT(d, "%s/libamdhip64.so", find_rocm(d)->libraries));
  hash = hash_text(hash, is_relocatable_request() ? "-dc" : "-c");
  list settings = {0};
  add_plugin(d, &settings);
  add_rocm_device_flags(d, &settings);
  add_list(&settings, &d->gpus);
  add_variable(&settings, "NVCC_PREPEND_FLAGS");
  add_variable(&settings, "NVCC_APPEND_FLAGS");
  for (size_t i = 0; i < settings.count; i++)
    hash = hash_text(hash, settings.items[i]);
  hiplift_words_free(&settings);
  for (size_t i = 0; i < passes->count; i++)
    hash = hash_text(hash, read_text(d, passes->items[i]));

  FILE *stream = open_output(d, output, "a");
  fprintf(stream, "\n/* hiplift digest %016" PRIx64 " */\n", hash);
  close_output(d, stream, output);
}
