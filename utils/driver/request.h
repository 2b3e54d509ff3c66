// What a command line asks for, in Clang's terms. The parsers are pure: they see only their
// arguments and the option files that `read` gives them.
#ifndef HIPLIFT_DRIVER_REQUEST_H
#define HIPLIFT_DRIVER_REQUEST_H

#include "list.h"
#include "support/problem.h"

typedef enum goal {
  GOAL_LINK,
  GOAL_RUN,
  GOAL_ARCHIVE,
  GOAL_DEVICE_LINK,
  GOAL_COMPILE,
  GOAL_CODE_OBJECT,
  GOAL_PREPROCESS,
  GOAL_DEPENDENCIES,
  // The rest need no input.
  GOAL_HELP,
  GOAL_VERSION,
  GOAL_LIST_ARCHITECTURES,
  GOAL_LIST_CODES,
} goal;

typedef enum language { LANGUAGE_NONE, LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_CUDA } language;

typedef enum dependencies { DEPEND_NONE, DEPEND_USER, DEPEND_ALL } dependencies;

/// All zero is the empty request. It owns its strings, and an absent one is NULL.
typedef struct request {
  goal goal;
  language language; ///< From -x.
  list inputs;       ///< Files and the linker's flags, in order.
  list flags;        ///< For every compile. For the host drivers, the whole command line.
  list link_flags;   ///< For the link, before the inputs.
  list host_flags;   ///< For host code only.
  list device_flags; ///< For device code only.
  list gpus, plugin_flags, archiver_flags, run_arguments;
  const char *output, *output_folder, *standard, *archiver;
  const char *extension; ///< Of a code object.
  unsigned cuda_arch;    ///< The highest that was named, or 0.
  bool relocatable, fast_math, line_tables, no_runtime, no_device_link, verbose, dry_run;

  dependencies dependencies;
  const char *dependency_file, *dependency_target;
  bool phony_dependencies;

  bool failed; ///< Parsing goes on after an error, and `problem` tells the first.
  hiplift_problem problem;
  unsigned option_files;
  list strings;
} request;

/// Returns the text of an options file, to be released with free(), or NULL.
typedef char *options_reader(const char *path, hiplift_problem *problem);

/// Parses nvcc's arguments, without the program's name.
void parse_nvcc(request *request, const list *arguments, options_reader *read);
/// Parses GCC's, only as far as the drivers must understand them.
void parse_gcc(request *request, const list *arguments, options_reader *read);

/// Says whether one of GCC's flags takes the next argument as its value.
bool takes_value(const char *flag);
/// Returns the language in which `input` is compiled, or LANGUAGE_NONE if it is the linker's.
language language_of(const request *request, const char *input);
/// Says whether `path` is named like an object or a library.
bool is_binary(const char *path);

__attribute__((format(printf, 2, 3))) void refuse(request *request, const char *format, ...);
/// Appends the words of an options file, or refuses the request.
void read_options(request *request, const char *path, options_reader *read, list *words);
/// Says whether `flag` is one that all three drivers add to their model's.
bool is_own_flag(const char *flag);
/// Applies such a flag, or returns false for any other.
bool parse_own_flag(request *request, const char *flag);
void free_request(request *request);

#endif
