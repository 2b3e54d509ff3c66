#include "state.h"
#include "syntax.h"

static const unsigned archs[] = {350, 500, 520, 600, 610, 700, 750, 800, 860, 890, 900, 1000, 1200};
enum { ARCH_COUNT = sizeof archs / sizeof *archs, FIRST_ARCH_WORLD = WORLD_DEVICE << 1 };

static const worlds amd_worlds = ALL_WORLDS & ~WORLD_CUDA;
static const worlds device_worlds = ALL_WORLDS & ~(WORLD_CUDA | WORLD_HOST);
static const truth unknown = {0, 0};

typedef struct evaluator {
  translation *t;
  lexer lex;
  unsigned depth;
} evaluator;

unsigned nearest_arch(worlds set, unsigned arch) {
  unsigned found = 0;
  for (unsigned i = 0; i < ARCH_COUNT; i++)
    if (set & FIRST_ARCH_WORLD << i && (!found || archs[i] < arch))
      found = archs[i];
  return found;
}

static truth evaluate_guard(const translation *t, token macro) {
  if (macro.kind != TOKEN_WORD)
    return unknown;
  rule guard = find_rule(&t->book, ROW_GUARD, macro.text, NULL, NULL);
  if (!guard.row)
    return unknown;
  return (truth){has_flag(guard, IS_COMPILER) ? amd_worlds : 0, WORLD_CUDA};
}

truth evaluate_defined(translation *t, token macro) {
  if (token_is(macro, "__CUDA_ARCH__"))
    return (truth){device_worlds, WORLD_HOST};
  if (token_is(macro, "__HIP_DEVICE_COMPILE__"))
    return (truth){device_worlds, WORLD_HOST | WORLD_CUDA};
  return evaluate_guard(t, macro);
}

// A macro compared with a number. A macro alone is `macro != 0`.
typedef struct comparison {
  token macro;
  slice relation;
  unsigned bound;
} comparison;

static bool holds(comparison c, unsigned value) {
  if (value == c.bound)
    return slice_is_any(c.relation, "== <= >=");
  return slice_is_any(c.relation, value < c.bound ? "!= < <=" : "!= > >=");
}

static void decide(truth *value, worlds where, bool holds_there) {
  *(holds_there ? &value->always : &value->never) |= where;
}

static truth evaluate_comparison(translation *t, comparison c) {
  truth value = unknown;
  if (token_is(c.macro, "__CUDA_ARCH__")) {
    decide(&value, WORLD_HOST, holds(c, 0));
    decide(&value, WORLD_DEVICE, holds(c, arch_of(&t->options)));
    for (unsigned i = 0; i < ARCH_COUNT; i++)
      decide(&value, (worlds)(FIRST_ARCH_WORLD << i), holds(c, archs[i]));
    return value;
  }
  // The macros that every HIP compile defines are 1, and an undefined one reads as 0.
  truth defined = evaluate_defined(t, c.macro);
  decide(&value, defined.always, holds(c, 1));
  decide(&value, defined.never, holds(c, 0));
  return value;
}

static bool ends_operand(token k) { return k.kind == TOKEN_END || token_is_any(k, "&& || ) ?"); }

static truth evaluate_or(evaluator *e);

static truth evaluate_macro(evaluator *e, token macro) {
  comparison c = {macro, slice_of("!="), 0};
  if (ends_operand(peek_token(e->lex)))
    return evaluate_comparison(e->t, c);
  lexer ahead = e->lex;
  c.relation = next_token(&ahead).text;
  if (accept_token(&ahead, "="))
    c.relation.end = ahead.at;
  if (!slice_is_any(c.relation, "== != < <= > >=") || !read_decimal(next_token(&ahead), &c.bound))
    return unknown;
  e->lex = ahead;
  return evaluate_comparison(e->t, c);
}

static truth evaluate_unary(evaluator *e) {
  if (ends_operand(peek_token(e->lex)))
    return unknown;
  token k = next_token(&e->lex);
  if (++e->depth > HIPLIFT_MAX_NESTING)
    refuse(e->t, k.text, "a condition is nested more than %d deep", HIPLIFT_MAX_NESTING);
  truth value = unknown;
  unsigned number = 0;
  if (token_is(k, "!")) {
    value = negate(evaluate_unary(e));
  } else if (token_is(k, "(")) {
    value = evaluate_or(e);
    accept_token(&e->lex, ")");
  } else if (token_is(k, "defined")) {
    bool parenthesised = accept_token(&e->lex, "(");
    value = evaluate_defined(e->t, next_token(&e->lex));
    if (parenthesised)
      accept_token(&e->lex, ")");
  } else if (read_decimal(k, &number)) {
    decide(&value, amd_worlds, number); // Not in WORLD_CUDA: `#if 0` was not written for HIP.
  } else if (k.kind == TOKEN_WORD) {
    value = evaluate_macro(e, k);
  }
  e->depth--;
  return value;
}

// Skips the rest of an operand that holds arithmetic or calls, and says whether there was any.
static bool skip_rest(evaluator *e, const char *stops) {
  bool skipped = false;
  for (size_t depth = 0;; skipped = true) {
    token k = peek_token(e->lex);
    if (k.kind == TOKEN_END || (!depth && token_is_any(k, stops)))
      return skipped;
    depth += token_is(k, "(");
    depth -= token_is(k, ")");
    e->lex.at = k.text.end;
  }
}

static truth evaluate_and(evaluator *e) {
  truth all = {.always = ALL_WORLDS};
  do {
    truth value = evaluate_unary(e);
    if (skip_rest(e, "&& || ) ?"))
      value = unknown;
    all = (truth){all.always & value.always, all.never | value.never};
  } while (accept_token(&e->lex, "&&"));
  return all;
}

static truth evaluate_or(evaluator *e) {
  truth any = {.never = ALL_WORLDS};
  do {
    truth value = evaluate_and(e);
    any = (truth){any.always | value.always, any.never & value.never};
  } while (accept_token(&e->lex, "||"));
  return skip_rest(e, ")") ? unknown : any;
}

truth evaluate_condition(translation *t, lexer lex) { return evaluate_or(&(evaluator){t, lex, 0}); }
