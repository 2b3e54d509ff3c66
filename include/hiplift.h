// The hiplift engine: CUDA source text in, HIP source text out.
//
// The engine has no mutable globals, prints nothing and never exits, so any number of threads may
// translate at once with the same options and rules.
#ifndef HIPLIFT_H
#define HIPLIFT_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The largest file that the engine translates, in bytes.
#define HIPLIFT_MAX_SOURCE_SIZE (256U << 20U)
/// The deepest nesting of brackets in a rewritten call, or of preprocessor conditionals.
#define HIPLIFT_MAX_NESTING 256
/// The compute capability that translated code sees by default, as a `__CUDA_ARCH__` value.
#define HIPLIFT_DEFAULT_CUDA_ARCH 800

/// Rows that add to or override the built-in tables.
typedef struct hiplift_rules hiplift_rules;

/// All zero means the defaults.
typedef struct hiplift_options {
  bool roc;                         ///< Prefer rocBLAS, rocSPARSE, rocSOLVER and rocRAND.
  bool experimental;                ///< Also use mappings that ROCm calls experimental.
  bool hip_kernel_execution_syntax; ///< Turn `<<<>>>` into `hipLaunchKernelGGL`.
  bool native_warps;                ///< Keep the hardware's wave size.
  unsigned cuda_arch;               ///< A `__CUDA_ARCH__` value, or 0 for the default.
  const hiplift_rules *rules;       ///< Borrowed; may be NULL.
} hiplift_options;

/// Says whether `#include "name"`, or `<name>` if `angled`, names one of the project's own files.
/// It is asked only about names that CUDA also uses.
typedef bool hiplift_include_query(void *context, const char *name, bool angled);

typedef struct hiplift_source {
  const char *text; ///< Need not end in a null byte.
  size_t length;
  const char *name;                         ///< Only its extension matters; may be NULL.
  hiplift_include_query *is_project_header; ///< NULL means never.
  void *context;                            ///< Passed to `is_project_header`.
} hiplift_source;

/// Replaces `length` bytes of the source at `offset`.
typedef struct hiplift_edit {
  size_t offset, length;
  const char *text;
  size_t text_length;
} hiplift_edit;

typedef enum hiplift_severity {
  HIPLIFT_WARNING, ///< The translation builds, but a person should look.
  HIPLIFT_BLOCKER, ///< The translation does not build where this code is used.
  HIPLIFT_ERROR,   ///< The input was refused, and the result's text is NULL.
} hiplift_severity;

typedef struct hiplift_diagnostic {
  size_t offset, length; ///< In the source.
  hiplift_severity severity;
  const char *check;   ///< The check's name, without `hiplift-`.
  const char *message; ///< One sentence in lower case, with the remedy where one is known.
  const char *subject; ///< The name, header or instruction concerned, or "".
  const char *library; ///< The CUDA library concerned, or "".
} hiplift_diagnostic;

/// One occurrence of a known CUDA name or header, or of a kernel launch.
typedef struct hiplift_use {
  size_t offset;
  const char *name;
  const char *target; ///< NULL if it is unsupported.
  const char *library, *category;
} hiplift_use;

/// Every array is in source order, and every pointer lives as long as the result and the rules.
typedef struct hiplift_result {
  const char *text; ///< The source with the edits applied and a null byte after it.
  size_t length;
  /// Edits do not overlap, and all but the prologue keep the number of lines.
  const hiplift_edit *edits;
  size_t edit_count;
  /// Where the added lines stand in `text`. Unless their length is 0, they are the first edit.
  size_t prologue_offset, prologue_length;
  const hiplift_diagnostic *diagnostics;
  size_t diagnostic_count;
  const hiplift_use *uses;
  size_t use_count;
  /// The headers of hiplift's own that `text` includes, such as "hiplift/warp.h".
  const char *const *helpers;
  size_t helper_count;
} hiplift_result;

/// Translates one file. The arguments are borrowed for this call only; `options` may be NULL.
/// Problems in the input become diagnostics on the result; NULL means no memory.
/// Release the result with hiplift_result_free().
hiplift_result *hiplift_translate(const hiplift_source *source, const hiplift_options *options);
void hiplift_result_free(hiplift_result *result);

/// Says whether a NOLINT or NOLINTNEXTLINE comment silences `check` at `offset` of `text`.
/// hiplift_translate() has already left such diagnostics out; this serves checks made elsewhere.
bool hiplift_is_silenced(const char *text, size_t length, size_t offset, const char *check);

typedef struct hiplift_check {
  const char *name, *summary, *remedy;
} hiplift_check;

/// Returns every check, the plugin's included, and stores their number in `count`.
const hiplift_check *hiplift_checks(size_t *count);
/// Returns the check called `name`, or NULL.
const hiplift_check *hiplift_find_check(const char *name);

typedef struct hiplift_rules_error {
  size_t line; ///< From 1; 0 means no memory.
  char message[200];
} hiplift_rules_error;

/// Returns an empty set of rules, or NULL if there is no memory.
hiplift_rules *hiplift_rules_new(void);
/// Adds the rows of one rule file, which override earlier ones. `text` is borrowed for this call.
/// At the first bad row it fills in `error` and returns false.
bool hiplift_rules_add(hiplift_rules *rules, const char *text, size_t length,
                       hiplift_rules_error *error);
void hiplift_rules_free(hiplift_rules *rules);

/// Returns the built-in rules as a rule file, or NULL if there is no memory. Release with free().
char *hiplift_dump_rules(void);

/// What the tables say about a CUDA name or header. A string that does not apply is "".
typedef struct hiplift_mapping {
  const char *target; ///< NULL if it is unsupported.
  const char *library, *category;
  const char *needs;                ///< A header that the target needs.
  const char *deprecated, *removed; ///< CUDA versions.
  const char *experimental;         ///< A ROCm version.
  const char *instead, *note, *lossy;
  bool renumbered; ///< An enumerator whose value differs in the target.
} hiplift_mapping;

/// Looks up an identifier, `scope::identifier`, `struct.field` or a header's name. Returns false if
/// it is unknown.
bool hiplift_lookup(const char *name, const hiplift_options *options, hiplift_mapping *mapping);

#ifdef __cplusplus
}
#endif
#endif
