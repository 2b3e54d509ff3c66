// hiplift-nvcc, hiplift-cc and hiplift-c++: stand-ins that build CUDA projects for AMD GPUs.
#include "driver.h"

#include "hiplift.h"
#include "hiplift/version.h"
#include "nvcc.h"
#include "quoting.h"
#include "support/files.h"
#include "support/paths.h"

#include <stdlib.h>

static const char help[] =
    "usage: hiplift-nvcc [nvcc's options] FILE...\n"
    "Compiles CUDA for AMD GPUs. hiplift-cc and hiplift-c++ do the same for host files and links.\n"
    "\n"
    "Options of all three:\n"
    "  --offload-arch=GPU           Compile for this AMD GPU; may be repeated.\n"
    "  -fplugin-arg-hiplift-OPTION  Pass OPTION to the plugin.\n"
    "  --observe COMPILER ...       As HIPLIFT_OBSERVE=1, with that compiler. It must come first.\n"
    "  --print-rocm-flags           Print the flags that Clang needs to compile with ROCm.\n"
    "  --print-rocm-link-flags      Print those that it needs to link.\n"
    "  --print-gpus                 Print the GPUs that would be compiled for.\n"
    "  --print-toolkit              Print the folder of a stand-in toolkit, for CUDA_PATH.\n"
    "  --bind-toolkit               Make the installed toolkit lead to the ROCm in use.\n"
    "\n"
    "Environment:\n"
    "  HIPLIFT_ARCH       The GPUs, if no option names them. The default is those present.\n"
    "  HIPLIFT_OPTIONS    Options for the plugin, such as \"roc rules=FILE\".\n"
    "  HIPLIFT_OBSERVE=1  Run the real compiler, and only add hiplift's diagnostics.\n"
    "  ROCM_PATH          The folder of ROCm.\n";

static char *read_options_file(const char *path, hiplift_problem *problem) {
  hiplift_file file;
  return hiplift_read_file(path, &file, problem) ? file.text : NULL;
}

// CMake takes a program for nvcc only if it prints nvcc's first line and a version in its form.
static void print_version(void) {
  printf("nvcc: NVIDIA (R) Cuda compiler driver\n"
         "This is not NVIDIA's nvcc but hiplift %s, which stands in for it on AMD GPUs\n"
         "Cuda compilation tools, release %d.%d, V%d.%d.131\n",
         HIPLIFT_VERSION, HIPLIFT_CUDA_MAJOR, HIPLIFT_CUDA_MINOR, HIPLIFT_CUDA_MAJOR,
         HIPLIFT_CUDA_MINOR);
}

static void print_architectures(const char *prefix) {
  static const int known[] = {50, 52, 53, 60, 61, 62, 70, 72, 75, 80};
  for (size_t i = 0; i < sizeof known / sizeof *known; i++)
    printf("%s_%d\n", prefix, known[i]);
}

// The settings that nvcc prints under -v, from which CMake learns the toolkit.
static void print_settings(driver *d) {
  const char *toolkit = find_toolkit(d);
  unsigned arch = d->request.cuda_arch ? d->request.cuda_arch : HIPLIFT_DEFAULT_CUDA_ARCH;
  fprintf(stderr, "#$ TOP=%s\n#$ INCLUDES=", toolkit);
  print_quoted(stderr, TEXT(d, "-I%s/include", toolkit));
  fputs("\n#$ LIBRARIES= ", stderr);
  print_quoted(stderr, TEXT(d, "-L%s/lib64", toolkit));
  fprintf(stderr, "\n#$ : the source is read as for -arch compute_%u\n", arch / 10);
}

// Answers the questions that other parts of hiplift ask, or returns false.
static bool answer_query(driver *d, const char *query) {
  list words = {0};
  if (is_equal(query, "--print-rocm-flags")) {
    add_rocm_headers(d, &words);
    add_rocm_device_flags(d, &words);
  } else if (is_equal(query, "--print-rocm-link-flags")) {
    add_rocm_link_flags(d, &words);
  } else if (is_equal(query, "--print-gpus")) {
    add_list(&words, find_gpus(d));
  } else if (is_equal(query, "--print-toolkit")) {
    puts(find_toolkit(d));
  } else if (is_equal(query, "--bind-toolkit")) {
    bind_toolkit(d);
  } else {
    return false;
  }
  for (size_t i = 0; i < words.count; i++) {
    print_quoted(stdout, words.items[i]);
    putchar(i + 1 < words.count ? ' ' : '\n');
  }
  hiplift_words_free(&words);
  return true;
}

static void run_request(driver *d) {
  const request *r = &d->request;
  // CMake asks for these with a command line that is wrong on purpose.
  if (r->verbose)
    print_settings(d);
  if (r->goal == GOAL_HELP) {
    fputs(help, stdout);
    print_nvcc_flags(stdout);
  } else if (r->goal == GOAL_VERSION)
    print_version();
  else if (r->goal > GOAL_VERSION)
    print_architectures(r->goal == GOAL_LIST_CODES ? "sm" : "compute");
  else if (r->failed)
    fail(d, "%s", r->problem.message);
  else if (is_equal(d->name, "nvcc"))
    run_nvcc(d);
  else
    run_host_compiler(d);
}

static void parse_arguments(driver *d, const list *arguments) {
  if (!is_equal(d->name, "nvcc")) {
    parse_gcc(&d->request, arguments, read_options_file);
    return;
  }
  list words = {0};
  add_variable(&words, "NVCC_PREPEND_FLAGS");
  add_list(&words, arguments);
  add_variable(&words, "NVCC_APPEND_FLAGS");
  parse_nvcc(&d->request, &words, read_options_file);
  hiplift_words_free(&words);
}

int main(int argc, char **argv) {
  static driver d;
  static list arguments;
  const char *name = argc ? argv[0] : "";
  d.name = ends_with(name, "nvcc") ? "nvcc" : ends_with(name, "++") ? "c++" : "cc";
  d.prefix = hiplift_prefix_of("/proc/self/exe");
  if (!d.prefix)
    fail(&d, "cannot find its own folder through /proc");
  if (argc == 2 && answer_query(&d, argv[1]))
    finish(&d, EXIT_SUCCESS);

  const char *compiler = argc > 2 && is_equal(argv[1], "--observe") ? argv[2] : NULL;
  for (int i = compiler ? 3 : 1; i < argc; i++)
    add(&arguments, argv[i]);
  parse_arguments(&d, &arguments);
  const char *observing = get_variable("HIPLIFT_OBSERVE");
  if (compiler || (observing && !is_equal(observing, "0")))
    finish(&d, observe(&d, compiler, &arguments));
  run_request(&d);
  finish(&d, EXIT_SUCCESS);
}
