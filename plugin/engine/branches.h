// Follows #if, #elif, #else and #endif, to learn which compiles can take each branch.
#ifndef HIPLIFT_ENGINE_BRANCHES_H
#define HIPLIFT_ENGINE_BRANCHES_H

#include "conditions.h"

typedef struct branch {
  size_t id, chain_id;  // The second is the id of the chain's first branch.
  worlds excluded;      // Where this branch or one around it is never taken.
  worlds decided;       // Where a branch of this chain, up to this one, is always taken.
  bool written_for_hip; // Only a HIP compile takes it.
  bool conditional;     // It is in a branch other than the include guard.
  bool *translates_compiler_macros; // Shared by the conditions of the chain so far, or NULL.
} branch;

typedef struct branch_stack {
  branch items[HIPLIFT_MAX_NESTING + 1]; // The first is the file itself.
  size_t depth, last_id;
} branch_stack;

// Names a branch, also after it has ended.
typedef struct branch_mark {
  size_t depth, id;
} branch_mark;

static inline const branch *current_branch(const branch_stack *s) { return &s->items[s->depth]; }
static inline branch_mark mark_branch(const branch_stack *s) {
  return (branch_mark){s->depth, current_branch(s)->id};
}

// Says whether every compile that reaches the scanner's position has taken that branch.
static inline bool is_still_open(const branch_stack *s, branch_mark mark) {
  return mark.depth <= s->depth && s->items[mark.depth].id == mark.id;
}

// Says whether that branch, or one around it, is an earlier branch of a chain that is still open.
bool is_alternative(const branch_stack *s, branch_mark mark);

// Says whether neither pass of a HIP compile reaches the scanner's position.
static inline bool is_never_compiled(const branch_stack *s) {
  return (current_branch(s)->excluded & HIP_WORLDS) == HIP_WORLDS;
}

// Handles the directive called `name` if it is a conditional one. `rest` follows the name.
bool follow_conditional(translation *t, token name, slice rest);

// Says whether the condition being scanned is `#ifdef name`, or holds it as `defined(name)`.
bool is_tested_for_definition(const translation *t, slice name);

// Returns the gate for a macro such as __CUDACC__ in the condition being scanned.
const bool *compiler_macro_gate(translation *t);

// Returns the nearest `cuda-arch` under which the current branch is not compiled, or 0.
unsigned find_avoiding_arch(const translation *t);

#endif
