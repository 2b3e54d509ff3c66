// One run of a driver: what its steps share, and the steps. A step that fails ends the program.
#ifndef HIPLIFT_DRIVER_DRIVER_H
#define HIPLIFT_DRIVER_DRIVER_H

#include "request.h"

#include <stdio.h>
#include <stdnoreturn.h>

#define OPENMP_LIBRARY HIPLIFT_LLVM_BIN "/../lib/libomp.so"

typedef struct rocm {
  const char *root, *libraries;
  bool can_run; ///< False for a copy that is only good for building.
} rocm;

typedef struct driver {
  const char *name;   ///< "nvcc", "cc" or "c++": the program that this one stands in for.
  const char *prefix; ///< Of hiplift's installation.
  request request;
  rocm rocm;           ///< Filled in by find_rocm().
  list gpus;           ///< Filled in by find_gpus().
  const char *scratch; ///< A folder that is removed at the end; made on first use.
  unsigned scratch_count;
  list strings;
} driver;

/// Returns a formatted string that lives as long as the driver.
#define TEXT(d, ...) add_format(&(d)->strings, __VA_ARGS__)

// system.c: files and processes
__attribute__((format(printf, 2, 3))) noreturn void fail(driver *d, const char *format, ...);
/// Removes the scratch files and ends the program.
noreturn void finish(driver *d, int status);
/// Returns the path of a new scratch file.
const char *make_scratch(driver *d, const char *extension);
bool exists(const char *path);
/// Returns the variable's value, or NULL if it is unset or empty.
const char *get_variable(const char *name);
/// Appends the words in a variable's value.
void add_variable(list *words, const char *name);
/// Returns the folder that holds the user's private ROCm and toolkits.
const char *find_private_folder(driver *d);
/// Returns the text of a file, which lives as long as the driver.
const char *read_text(driver *d, const char *path);
/// Opens a file, or standard output if `path` is NULL or "-".
FILE *open_output(driver *d, const char *path, const char *mode);
void close_output(driver *d, FILE *stream, const char *path);
/// Runs and empties `command`, and returns its exit status. Standard output and standard error go
/// to the files `output` and `errors`, unless those are NULL.
int try_command(driver *d, list *command, const char *output, const char *errors);
/// The same, but it is shown with -v and left out with --dryrun, and its failure is the driver's.
void run_command(driver *d, list *command, const char *output);

// rocm.c: where ROCm is, and which GPUs to compile for
const rocm *find_rocm(driver *d);
/// Returns the same, or NULL where find_rocm() would fail.
const rocm *search_rocm(driver *d);
void add_rocm_headers(driver *d, list *command);
/// Adds the flags that HIP needs beyond the headers.
void add_rocm_device_flags(driver *d, list *command);
void add_rocm_link_flags(driver *d, list *command);
/// Adds the names of the libraries that translated code may call though its build does not link
/// them. The runtime is the first.
void add_implied_libraries(driver *d, list *names);
const list *find_gpus(driver *d);

// libraries.c: CUDA's toolkit on a command line
/// Appends GCC-style `flags`, less any toolkit's folders. If `linking`, ROCm's libraries replace
/// CUDA's.
void add_without_toolkit(driver *d, list *command, const list *flags, bool linking);

// compile.c
/// Adds the plugin and its options.
void add_plugin(driver *d, list *command);
/// Starts a command that runs Clang with the plugin and ROCm's headers.
void start_clang(driver *d, list *command, bool is_cxx);
/// Compiles, preprocesses or scans one of nvcc's sources. A NULL `output` is standard output.
/// If dependencies are wanted, `rules` gains the files that list them, one for each pass.
void compile_source(driver *d, const char *source, const char *output, list *rules);

// dependencies.c
/// Writes one Make rule for `target` from the rules in `files`. A NULL `path` is standard output.
void merge_dependencies(driver *d, const list *files, const char *target, const char *path);

// ccache.c
/// Where ccache started this run, adds what keeps it from a hit that rests on headers alone.
void add_ccache_guard(driver *d, list *command);
bool is_under_ccache(void);
/// Ends preprocessed `output` with a digest of all else that the object depends on: the tools, the
/// settings, and `passes`, the files that hold the other passes' text.
void append_digest(driver *d, const char *output, const list *passes);

// device_link.c
/// Links the relocatable device code in `inputs`, a link's arguments, into the object `output`.
void link_device_code(driver *d, const list *inputs, const char *output);
/// Adds such an object to `command`, a link, if its inputs need one.
void add_device_link(driver *d, list *command, const list *inputs);

// toolkit.c
/// Returns a stand-in toolkit whose headers and libraries lead to the ROCm in use.
const char *find_toolkit(driver *d);
/// Makes the installation's own toolkit lead to the ROCm in use, if there is one.
void bind_toolkit(driver *d);

// steps.c
void run_nvcc(driver *d);
void run_host_compiler(driver *d);

// observe.c
/// Runs the real compiler, then prints hiplift's diagnostics. Returns the former's exit status.
/// A NULL `compiler` is looked for.
int observe(driver *d, const char *compiler, const list *arguments);

#endif
