// Runs Clang, with the plugin, on one source file.
#include "driver.h"

#include <string.h>

// GCC and nvcc accept what these are about; Clang would stop, or warn under -Werror.
static const char lenience[] =
    "-Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion "
    "-Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types "
    "-Wno-c++11-narrowing -Wno-register -Wno-dynamic-exception-spec -Wno-return-type-c-linkage "
    "-Wno-reserved-user-defined-literal -Wno-unknown-warning-option -Wno-deprecated-ofast "
    "-Wno-ignored-optimization-argument";

void add_plugin(driver *d, list *command) {
  add_format(command, "--config=%s/share/hiplift/hiplift.cfg", d->prefix);
  if (d->request.cuda_arch)
    add_format(command, "-fplugin-arg-hiplift-cuda-arch=%u", d->request.cuda_arch);
  list options = {0};
  add_variable(&options, "HIPLIFT_OPTIONS");
  for (size_t i = 0; i < options.count; i++)
    add_format(command, "-fplugin-arg-hiplift-%s",
               options.items[i] + strspn(options.items[i], "-"));
  hiplift_words_free(&options);
  add_list(command, &d->request.plugin_flags);
}

void start_clang(driver *d, list *command, bool is_cxx) {
  // Clang's code for OpenMP does not run with GCC's library, which the build would expect.
  if (hiplift_words_have(&d->request.flags, "-fopenmp") && !exists(OPENMP_LIBRARY))
    fail(d, "-fopenmp needs Clang's OpenMP library; install libomp-%d-dev", HIPLIFT_CLANG_VERSION);
  ADD(command, is_cxx ? HIPLIFT_LLVM_BIN "/clang++" : HIPLIFT_LLVM_BIN "/clang",
      "--start-no-unused-arguments", "-D__HIP_PLATFORM_AMD__");
  add_plugin(d, command);
  add_rocm_headers(d, command);
  add_ccache_guard(d, command);
  add_words(command, lenience);
  add(command, "--end-no-unused-arguments");
}

static void add_for_pass(list *command, const char *pass, const list *flags) {
  for (size_t i = 0; i < flags->count; i++)
    ADD(command, pass, flags->items[i]);
}

// Device code is optimized whatever -O says, as by nvcc. Its fast mode keeps NaN and infinity, so
// it is not -ffast-math.
static void add_cuda_flags(driver *d, list *command) {
  const request *r = &d->request;
  // Objects of the new offload driver register no kernel when another compiler links them.
  ADD(command, "-x", "hip", "--no-offload-new-driver");
  add_rocm_device_flags(d, command);
  if (r->relocatable)
    add(command, "-fgpu-rdc");
  list device = {0};
  add(&device, "-O3");
  if (r->line_tables)
    add(&device, "-gline-tables-only");
  if (r->fast_math)
    add_words(&device, "-fgpu-flush-denormals-to-zero -fgpu-approx-transcendentals "
                       "-fno-hip-fp32-correctly-rounded-divide-sqrt");
  add_list(&device, &r->device_flags);
  add_for_pass(command, "-Xarch_device", &device);
  add_for_pass(command, "-Xarch_host", &r->host_flags);
  hiplift_words_free(&device);
}

typedef struct job {
  const char *source;
  language language;
  list *rules; // The dependency files of the passes so far.
} job;

static void start_job(driver *d, list *command, const job *job) {
  const request *r = &d->request;
  start_clang(d, command, job->language != LANGUAGE_C);
  // The flags of all languages and passes come together, so no compile uses every one.
  add(command, "-Qunused-arguments");
  if (job->language != LANGUAGE_C)
    add_format(command, "-std=%s", r->standard ? r->standard : "gnu++17");
  if (job->language == LANGUAGE_CUDA) {
    add_cuda_flags(d, command);
  } else {
    ADD(command, "-x", job->language == LANGUAGE_C ? "c" : "c++");
    add_list(command, &r->host_flags);
  }
  add_without_toolkit(d, command, &r->flags, false);
}

// Adds the pass for `gpu`, or the host's if that is NULL. Clang's own -MD would leave out the
// headers that only a device pass reads, so each pass lists its own.
static void add_pass(driver *d, list *command, job *job, const char *gpu) {
  if (gpu)
    add_format(command, "--offload-arch=%s", gpu);
  if (!d->request.dependencies)
    return;
  if (job->language == LANGUAGE_CUDA)
    add_format(command, "-Xarch_%s", gpu ? gpu : "host");
  add_format(command, "-Wp,-dependency-file,%s,-MT,x%s", add(job->rules, make_scratch(d, "d")),
             d->request.dependencies == DEPEND_ALL ? ",-sys-header-deps" : "");
}

static void compile_passes(driver *d, job *job, const char *output) {
  list command = {0};
  start_job(d, &command, job);
  if (job->language == LANGUAGE_CUDA)
    for (size_t i = 0; i < find_gpus(d)->count; i++)
      add_pass(d, &command, job, d->gpus.items[i]);
  if (d->request.goal == GOAL_CODE_OBJECT)
    add(&command, "--cuda-device-only");
  else
    add_pass(d, &command, job, NULL);
  ADD(&command, "-c", job->source, "-o", output);
  run_command(d, &command, NULL);
}

static void preprocess_pass(driver *d, job *job, const char *gpu, const char *output) {
  list command = {0};
  start_job(d, &command, job);
  add_pass(d, &command, job, gpu);
  if (job->language == LANGUAGE_CUDA)
    ADD(&command, gpu ? "--cuda-device-only" : "--cuda-host-only", "--no-gpu-bundle-output");
  ADD(&command, "-E", job->source, "-o", output ? output : "-");
  run_command(d, &command, NULL);
}

// Like nvcc, this prints a device pass. The others run only if something depends on them.
static void preprocess_passes(driver *d, job *job, const char *output) {
  const list *gpus = job->language == LANGUAGE_CUDA ? find_gpus(d) : &(list){0};
  preprocess_pass(d, job, gpus->count ? gpus->items[0] : NULL, output);
  bool needs_digest = d->request.goal == GOAL_PREPROCESS && is_under_ccache();
  list others = {0};
  for (size_t i = 1; i <= gpus->count && (needs_digest || d->request.dependencies); i++)
    preprocess_pass(d, job, i < gpus->count ? gpus->items[i] : NULL,
                    add(&others, make_scratch(d, "ii")));
  if (needs_digest)
    append_digest(d, output, &others);
  hiplift_words_free(&others);
}

void compile_source(driver *d, const char *source, const char *output, list *rules) {
  job job = {source, language_of(&d->request, source), rules};
  if (d->request.goal == GOAL_DEPENDENCIES)
    preprocess_passes(d, &job, "/dev/null");
  else if (d->request.goal == GOAL_PREPROCESS)
    preprocess_passes(d, &job, output);
  else
    compile_passes(d, &job, output);
}
