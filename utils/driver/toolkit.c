// The stand-in toolkit, for the compilers and linkers of a build that are not hiplift's. They reach
// ROCm through symbolic links in it, which the bind script makes.
#include "driver.h"

#include "support/paths.h"

#include <inttypes.h>

static const char *own_toolkit(driver *d) { return TEXT(d, "%s/share/hiplift/cuda", d->prefix); }

static bool leads_to(driver *d, const char *toolkit, const char *name, const char *target) {
  return hiplift_is_same_file(TEXT(d, "%s/%s", toolkit, name), target);
}

static bool is_bound(driver *d, const char *toolkit) {
  return leads_to(d, toolkit, "rocm", find_rocm(d)->root) &&
         leads_to(d, toolkit, "bin/nvcc", "/proc/self/exe");
}

static void run_bind(driver *d, const char *toolkit) {
  list command = {0};
  ADD(&command, TEXT(d, "%s/share/hiplift/toolkit/bind", d->prefix), own_toolkit(d), toolkit,
      d->rocm.root, d->rocm.libraries, d->rocm.can_run ? "libraries" : "stubs");
  add_implied_libraries(d, &command);
  if (try_command(d, &command, NULL, NULL) != 0)
    fail(d, "cannot make a toolkit in '%s'", toolkit);
}

void bind_toolkit(driver *d) {
  if (search_rocm(d))
    run_bind(d, own_toolkit(d));
}

// An installation may be read-only, or shared by users of several ROCms. Then each pair of
// installation and ROCm gets a toolkit of the user's own.
const char *find_toolkit(driver *d) {
  if (is_bound(d, own_toolkit(d)))
    return own_toolkit(d);
  uint64_t hash = hash_text(hash_text(0, d->prefix), d->rocm.root);
  const char *toolkit = TEXT(d, "%s/toolkits/%016" PRIx64, find_private_folder(d), hash);
  run_bind(d, toolkit);
  return toolkit;
}
