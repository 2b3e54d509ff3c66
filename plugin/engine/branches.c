#include "scanner.h"
#include "state.h"

static bool opens_include_guard(const translation *t, slice rest) {
  if (t->branches.last_id)
    return false;
  lexer condition = {rest.begin, rest.end, true};
  token macro;
  do
    macro = next_token(&condition);
  while (token_is_any(macro, "! ( defined"));
  token next = peek_token((lexer){rest.end, t->source.end, false});
  if (next.kind != TOKEN_DIRECTIVE)
    return false;
  lexer define = {next.text.begin + 1, next.text.end, true};
  return accept_token(&define, "define") && slices_equal(next_token(&define).text, macro.text);
}

static truth evaluate_directive(translation *t, token name, slice rest) {
  lexer lex = {rest.begin, rest.end, true};
  if (token_is(name, "else"))
    return (truth){.always = ALL_WORLDS};
  if (!ends_with(name.text, "def"))
    return evaluate_condition(t, lex);
  truth defined = evaluate_defined(t, next_token(&lex));
  return ends_with(name.text, "ndef") ? negate(defined) : defined;
}

// The condition is translated unless the code around the chain was written for HIP.
static void scan_condition(translation *t, slice rest) {
  if (t->fenced || t->branches.items[t->branches.depth - 1].written_for_hip)
    return;
  t->branches.items[t->branches.depth].written_for_hip = false;
  t->in_condition = true;
  scan_directive_part(t, rest);
  t->in_condition = false;
}

static void enter_branch(translation *t, token name, slice rest) {
  branch *b = &t->branches.items[t->branches.depth];
  truth condition = evaluate_directive(t, name, rest);
  b->id = ++t->branches.last_id;
  b->excluded = b[-1].excluded | b->decided | condition.never;
  // A hand-written HIP branch was reached because the compiler was not taken for nvcc.
  if (condition.never & WORLD_CUDA && condition.always & WORLD_DEVICE &&
      b->translates_compiler_macros)
    *b->translates_compiler_macros = false;
  t->in_ifdef = ends_with(name.text, "def");
  if (!(b->excluded & WORLD_CUDA))
    scan_condition(t, rest);
  b->decided |= condition.always;
  b->written_for_hip = b->excluded & WORLD_CUDA;
}

bool follow_conditional(translation *t, token name, slice rest) {
  branch_stack *s = &t->branches;
  if (token_is_any(name, "if ifdef ifndef")) {
    if (s->depth == HIPLIFT_MAX_NESTING)
      refuse(t, name.text, "conditionals are nested more than %d deep", HIPLIFT_MAX_NESTING);
    bool conditional = current_branch(s)->conditional || !opens_include_guard(t, rest);
    s->items[++s->depth] = (branch){.chain_id = s->last_id + 1, .conditional = conditional};
    enter_branch(t, name, rest);
  } else if (token_is_any(name, "else elif elifdef elifndef")) {
    if (s->depth)
      enter_branch(t, name, rest);
  } else if (token_is(name, "endif")) {
    s->depth -= s->depth > 0;
  } else {
    return false;
  }
  return true;
}

bool is_alternative(const branch_stack *s, branch_mark mark) {
  for (size_t depth = 1; depth <= s->depth; depth++)
    if (s->items[depth].chain_id <= mark.id && mark.id < s->items[depth].id)
      return true;
  return false;
}

bool is_tested_for_definition(const translation *t, slice name) {
  lookback back = lookback_at(t, name.begin);
  accept_previous(&back, "(");
  return t->in_ifdef || accept_previous(&back, "defined");
}

const bool *compiler_macro_gate(translation *t) {
  branch *b = &t->branches.items[t->branches.depth];
  if (!b->translates_compiler_macros) {
    b->translates_compiler_macros = allocate(t, sizeof(bool));
    *b->translates_compiler_macros = true;
  }
  return b->translates_compiler_macros;
}

unsigned find_avoiding_arch(const translation *t) {
  worlds excluded = current_branch(&t->branches)->excluded;
  return excluded & WORLD_DEVICE ? 0 : nearest_arch(excluded, arch_of(&t->options));
}
