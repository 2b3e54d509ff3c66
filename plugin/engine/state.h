// What the engine's own files know of a translation, beyond translation.h.
#ifndef HIPLIFT_ENGINE_STATE_H
#define HIPLIFT_ENGINE_STATE_H

#include "branches.h"
#include "lookback.h"
#include "map.h"
#include "table.h"
#include "translation.h"

// Some edits and includes depend on what the rest of the file holds. They carry a gate, which is
// read when the scan is over. A NULL gate is open.
typedef const bool *gate;

typedef struct pending_edit {
  slice range;
  const char *text;
  gate gate;
  size_t sequence;
} pending_edit;

typedef struct wanted_header {
  const char *name;
  gate gate;
} wanted_header;

typedef struct bracket_pair {
  slice inside; // From after the opening bracket to after the closing one, or to NULL.
  bool has_directive;
} bracket_pair;

// What the scan has learnt about the file so far.
typedef struct file_traits {
  bool has_cuda;        // It is named as CUDA, or uses a name that only CUDA has.
  bool has_device_code; // It is named as CUDA, or uses a name that only a GPU compiler knows.
  bool has_vectors;     // It names one of CUDA's vector types, and does not define one itself.
  bool defines_vectors;
  bool is_unit;      // It is named .cu.
  bool is_hip;       // It is named .hip, so its warp functions are already HIP's.
  bool may_be_c;     // It is not named as C++ or CUDA.
  bool is_host_only; // The scan is over, and found no device code.
  bool has_includes;
  bool has_supplier; // It has included a header that may declare CUDA's names.
} file_traits;

struct translation {
  hiplift_result result; // First, so that the result leads back to its arena.
  arena memory;
  hiplift_source input;
  hiplift_options options;
  rulebook book;
  slice source; // After any byte-order mark.
  const char *line_end;
  file_traits file;

  LIST(pending_edit) edits;
  LIST(hiplift_diagnostic) diagnostics;
  LIST(hiplift_use) uses;
  LIST(wanted_header) wanted;
  LIST(const char *) helpers;
  map included; // From a header's name to the branch that includes it.

  slice directive;              // The part of a preprocessor line that is being scanned, or {0}.
  slice macro_name, parameters; // Of the macro that is being defined, or {0}.
  bool in_condition, in_ifdef, fenced, copying;
  unsigned depth; // Of translate_range().
  branch_stack branches;
  opaque_ring opaque;
  map macros;                  // The known names that the file defines itself.
  map specifier_macros;        // From a macro to whether the device pass defines it as __device__.
  LIST(bracket_pair) brackets; // Those that a rule has looked through, in source order.
  map index_variables;         // Those declared as uint3.
  map scopes; // From a namespace alias to its namespace, and from a used namespace to itself.

  // Each belongs to one family of rules, which allocates it on first use.
  struct switches *switches;
  struct brace_count *brace_count;
  struct device_function *device_function;
  struct linkage_block *linkage_block;
  struct overloads *overloads;
  struct operators *operators;
  struct suspects *suspects;
  map *declared_types, *property_variables;
  struct embedded_code *embedded_code;
};

// Returns the state of a family of rules: `member` of the translation, zeroed at first.
#define FAMILY_STATE(t, member)                                                                    \
  ((t)->member ? (t)->member : ((t)->member = allocate(t, sizeof *(t)->member)))

// A lexer at `p`, which stops with the preprocessor line if `p` is in one.
static inline lexer lexer_at(const translation *t, const char *p) {
  return (lexer){p, t->source.end, t->directive.begin};
}

static inline slice point_at(const char *p) { return (slice){p, p}; }
static inline bool is_left_alone(const translation *t) {
  return t->fenced || current_branch(&t->branches)->written_for_hip;
}

// replace(), if `when` is open at the end of the scan.
void replace_if(translation *t, slice range, const char *text, gate when);
// Applies the edits from `first` on to `range`, and forgets them.
const char *take_edits(translation *t, size_t first, slice range);
// Fills in the result's text and edits.
void finish_edits(translation *t, const char *prologue);

// Sorts the diagnostics and uses into the result, without those that a NOLINT comment silences.
void finish_diagnostics(translation *t);
// Ends the translation with an error.
_Noreturn void refuse(translation *t, slice range, const char *format, ...) PRINTF_LIKE(3);

#endif
