// The options of the plugin and of the command. options.def is their one table.
#ifndef HIPLIFT_SUPPORT_OPTIONS_H
#define HIPLIFT_SUPPORT_OPTIONS_H

#include "hiplift.h"
#include "support/problem.h"
#include "support/words.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum hiplift_interface {
  HIPLIFT_PLUGIN = 1,
  HIPLIFT_COMMAND = 2,
  HIPLIFT_BOTH = 3,
} hiplift_interface;

/// All zero means the defaults. It owns its strings, and an absent one is NULL.
typedef struct hiplift_settings {
  hiplift_options engine; ///< Ready for hiplift_translate(), with the rule files loaded.
  hiplift_rules *rules;
  hiplift_words rule_files; ///< An object depends on these.
  hiplift_words silenced;   ///< Check names, without `hiplift-`.
  char *out, *root;
  bool print_statistics;

  // The rest is the command's alone.
  char *output_file, *database, *csv_file, *explain;
  hiplift_words excluded_folders, excluded_files, extensions, include_folders, compiler_flags;
  hiplift_words whitelist, reports;
  unsigned jobs;
  bool in_place, no_backup, no_output, sources_only, examine, write_csv;
  bool warnings_are_errors, quiet, verbose, dump_rules, help, version;
  bool unused; ///< The field of options that set nothing.
} hiplift_settings;

/// Applies one option as the plugin receives it: "roc", "out=DIR" or "Wno-NAME".
bool hiplift_apply_option(hiplift_settings *settings, hiplift_interface interface,
                          const char *option, hiplift_problem *problem);
/// The same by name, with NULL for no argument. The name of `Wno-NAME` is "Wno-".
bool hiplift_set_option(hiplift_settings *settings, hiplift_interface interface, const char *name,
                        const char *argument, hiplift_problem *problem);
void hiplift_settings_free(hiplift_settings *settings);

/// Returns the `__CUDA_ARCH__` value of "80", "800", "8.0", "sm_80" or "compute_90a", or else 0.
unsigned hiplift_parse_cuda_arch(const char *text);

typedef struct hiplift_option {
  const char *name;     ///< NULL in a row that opens a group, whose title is `help`.
  const char *argument; ///< Its name in the help, or "" if there is none.
  const char *help;
  hiplift_interface interfaces;
  bool refused; ///< It is known only so that the error can say what to use instead.
} hiplift_option;

/// Stores row `index` of the table in `option`, or returns false after the last.
bool hiplift_get_option(size_t index, hiplift_option *option);

#ifdef __cplusplus
}
#endif
#endif
