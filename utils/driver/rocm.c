// Where ROCm is, and which GPUs to compile for.
#include "driver.h"

#include <stdlib.h>
#include <string.h>

enum { OLDEST_HIP = 7, OLDEST_BITCODE = 17 };

static bool has(driver *d, const char *root, const char *name) {
  return exists(TEXT(d, "%s/%s", root, name));
}

// Returns the major version of the HIP under `root`, or 0.
static long find_version(driver *d, const char *root) {
  static const char macro[] = "#define HIP_VERSION_MAJOR ";
  const char *header = TEXT(d, "%s/include/hip/hip_version.h", root);
  const char *line = exists(header) ? strstr(read_text(d, header), macro) : NULL;
  return line ? strtol(line + strlen(macro), NULL, 10) : 0;
}

static const char *find_root(driver *d) {
  const char *chosen = get_variable("ROCM_PATH");
  if (chosen) {
    // A tree of unpacked packages has its files under usr.
    const char *root = find_version(d, chosen) ? chosen : TEXT(d, "%s/usr", chosen);
    return find_version(d, root) ? root : NULL;
  }
  const char *places[] = {"/opt/rocm", "/usr", TEXT(d, "%s/rocm/usr", find_private_folder(d))};
  for (size_t i = 0; i < sizeof places / sizeof *places; i++)
    if (find_version(d, places[i]) >= OLDEST_HIP)
      return places[i];
  return NULL;
}

const rocm *search_rocm(driver *d) {
  if (d->rocm.root)
    return &d->rocm;
  const char *found = find_root(d);
  char *absolute = found ? realpath(found, NULL) : NULL;
  if (!absolute)
    return NULL;
  const char *root = d->rocm.root = add(&d->strings, absolute);
  free(absolute);
  const char *folder = has(d, root, "lib/" HIPLIFT_MULTIARCH "/libamdhip64.so")
                           ? "lib/" HIPLIFT_MULTIARCH
                       : has(d, root, "lib64/libamdhip64.so") ? "lib64"
                                                              : "lib";
  d->rocm.libraries = TEXT(d, "%s/%s", root, folder);
  d->rocm.can_run = has(d, d->rocm.libraries, "libhsa-runtime64.so.1");
  return &d->rocm;
}

const rocm *find_rocm(driver *d) {
  if (search_rocm(d))
    return &d->rocm;
  if (get_variable("ROCM_PATH"))
    fail(d, "ROCM_PATH is '%s', which has no include/hip/hip_version.h", getenv("ROCM_PATH"));
  fail(d,
       "ROCm %d or later was not found; set ROCM_PATH, or run %s/share/hiplift/setup/rocm for "
       "a private copy",
       OLDEST_HIP, d->prefix);
}

static bool is_system(const rocm *rocm) { return is_equal(rocm->root, "/usr"); }

// Naming /usr/include would put it before the C++ library's headers, and break their #include_next.
void add_rocm_headers(driver *d, list *command) {
  if (!is_system(find_rocm(d)))
    ADD(command, "-isystem", TEXT(d, "%s/include", d->rocm.root));
}

// Clang finds AMD's layout of the device libraries by itself. Debian has a folder for each Clang,
// and a Clang reads only the bitcode of its own version and older ones.
void add_rocm_device_flags(driver *d, list *command) {
  add_format(command, "--rocm-path=%s", find_rocm(d)->root);
  for (int version = HIPLIFT_CLANG_VERSION; version >= OLDEST_BITCODE; version--) {
    const char *folder =
        TEXT(d, "%s/lib/llvm-%d/lib/clang/%d/amdgcn/bitcode", d->rocm.root, version, version);
    if (exists(folder)) {
      add_format(command, "--rocm-device-lib-path=%s", folder);
      return;
    }
  }
}

void add_rocm_link_flags(driver *d, list *command) {
  const rocm *rocm = find_rocm(d);
  add_format(command, "-L%s", rocm->libraries);
  if (has(d, rocm->libraries, "stubs"))
    add_format(command, "-L%s/stubs", rocm->libraries);
  if (!rocm->can_run)
    add(command, "-Wl,--allow-shlib-undefined");
  else if (!is_system(rocm))
    ADD(command, "-Xlinker", "-rpath", "-Xlinker", rocm->libraries);
}

// hiplift's wrappers call the runtime, NVTX has only headers in CUDA, and the rest serve `roc`.
void add_implied_libraries(driver *d, list *names) {
  static const char *const implied[] = {"amdhip64", "roctx64",   "rocblas",
                                        "rocrand",  "rocsolver", "rocsparse"};
  for (size_t i = 0; i < sizeof implied / sizeof *implied; i++)
    if (has(d, find_rocm(d)->libraries, TEXT(d, "lib%s.so", implied[i])) ||
        has(d, d->rocm.libraries, TEXT(d, "stubs/lib%s.so", implied[i])))
      add(names, implied[i]);
}

static void add_names(driver *d, list *gpus, const char *text) {
  static const char separators[] = ",; \n";
  for (size_t length; *(text += strspn(text, separators)); text += length) {
    length = strcspn(text, separators);
    add_once(gpus, add_part(&d->strings, text, length));
  }
}

static void add_present_gpus(driver *d, list *gpus) {
  list command = {0};
  add(&command, HIPLIFT_LLVM_BIN "/amdgpu-arch");
  const char *output = make_scratch(d, "txt");
  if (try_command(d, &command, output, "/dev/null") == 0)
    add_names(d, gpus, read_text(d, output));
}

const list *find_gpus(driver *d) {
  if (d->gpus.count)
    return &d->gpus;
  list *named = &d->request.gpus;
  if (!named->count && get_variable("HIPLIFT_ARCH"))
    add_names(d, named, get_variable("HIPLIFT_ARCH"));
  if (!named->count)
    add(named, "native");
  for (size_t i = 0; i < named->count; i++) {
    if (is_equal(named->items[i], "native"))
      add_present_gpus(d, &d->gpus);
    else if (after(named->items[i], "gfx"))
      add_once(&d->gpus, named->items[i]);
    else
      fail(d, "'%s' is not an AMD GPU; these have names such as gfx942", named->items[i]);
  }
  if (!d->gpus.count)
    fail(d, "no AMD GPU was named or found; set HIPLIFT_ARCH or pass --offload-arch, for example "
            "HIPLIFT_ARCH=gfx942");
  return &d->gpus;
}
