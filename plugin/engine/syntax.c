#include "syntax.h"
#include "skip.h"
#include "state.h"

#include <stdlib.h>

// Longer template argument lists are taken for comparisons, which bounds the cost of a wrong guess.
enum { MAX_TEMPLATE_TOKENS = 256 };

static char punctuator_of(token k) {
  return k.kind == TOKEN_PUNCTUATOR && slice_length(k.text) == 1 ? *k.text.begin : '\0';
}

static bool opens(char c) { return c == '(' || c == '[' || c == '{'; }
static bool closes(char c) { return c == ')' || c == ']' || c == '}'; }

static int compare_openings(const void *position, const void *pair) {
  const char *open = ((const bracket_pair *)pair)->inside.begin;
  return ((const char *)position > open) - ((const char *)position < open);
}

// Returns a new pair's index, or SIZE_MAX for one that would be out of order.
static size_t note_opening(translation *t, const char *inside) {
  if (t->brackets.count && t->brackets.items[t->brackets.count - 1].inside.begin >= inside)
    return SIZE_MAX;
  PUSH(&t->memory, t->brackets) = (bracket_pair){.inside = {inside, NULL}};
  return t->brackets.count - 1;
}

// Notes each pair that it passes, so that nested calls are read once and not once for each level.
static bool read_nested(translation *t, lexer *lex, bool in_braces, bool *has_directive) {
  size_t open[HIPLIFT_MAX_NESTING];
  open[0] = note_opening(t, lex->at);
  const char *directive = NULL;
  for (int depth = 1, braces = in_braces; depth;) {
    token k = next_token(lex);
    char c = punctuator_of(k);
    if (k.kind == TOKEN_END || (c == ';' && braces <= 0))
      return false;
    braces += (c == '{') - (c == '}');
    if (k.kind == TOKEN_DIRECTIVE) {
      directive = k.text.begin;
    } else if (opens(c)) {
      if (depth == HIPLIFT_MAX_NESTING)
        refuse(t, k.text, "brackets are nested more than %d deep", HIPLIFT_MAX_NESTING);
      open[depth++] = note_opening(t, lex->at);
    } else if (closes(c) && open[--depth] != SIZE_MAX) {
      bracket_pair *pair = &t->brackets.items[open[depth]];
      pair->inside.end = lex->at;
      pair->has_directive = directive && directive >= pair->inside.begin;
    }
  }
  *has_directive |= directive != NULL;
  return true;
}

static bool skip_nested(translation *t, lexer *lex, bool in_braces, bool *has_directive) {
  const bracket_pair *known =
      t->brackets.count
          ? bsearch(lex->at, t->brackets.items, t->brackets.count, sizeof *known, compare_openings)
          : NULL;
  if (!known || !known->inside.end || known->inside.end > lex->end)
    return read_nested(t, lex, in_braces, has_directive);
  lex->at = known->inside.end;
  *has_directive |= known->has_directive;
  return true;
}

bool skip_brackets(translation *t, lexer *lex) {
  bool has_directive = false;
  return skip_nested(t, lex, lex->at[-1] == '{', &has_directive);
}

static bool skip_angles(translation *t, lexer *lex, const char *stops) {
  for (int depth = 1, left = MAX_TEMPLATE_TOKENS; depth; left--) {
    token k = next_token(lex);
    char c = punctuator_of(k);
    if (!left || k.kind == TOKEN_END || k.kind == TOKEN_DIRECTIVE || closes(c) ||
        token_is_any(k, stops) || (opens(c) && !skip_brackets(t, lex)))
      return false;
    depth += (c == '<') - (c == '>');
  }
  return true;
}

bool skip_template_brackets(translation *t, lexer *lex) { return skip_angles(t, lex, ";"); }

// After `name <`, skips the rest if it reads as template arguments rather than as comparisons.
static bool skip_template_arguments(translation *t, lexer *lex, bool in_launch) {
  lexer ahead = *lex;
  if (token_is_any(peek_token(ahead), "< =") || !skip_angles(t, &ahead, "; ? || &&"))
    return false;
  token next = peek_token(ahead);
  bool fits = token_is(next, ">") ? in_launch && match_repeated(next.text.begin, ahead.end, '>', 3)
                                  : token_is_any(next, "( ) { , :: ... &") || is_qualifier(next);
  if (fits)
    *lex = ahead;
  return fits;
}

const char *match_repeated(const char *p, const char *end, char c, int count) {
  for (; count; count--, p++) {
    p = skip_blanks(p, end);
    if (p == end || *p != c)
      return NULL;
  }
  return p;
}

bool is_builtin_type_word(token k) {
  return token_is_any(k, "void bool char short int long float double signed unsigned");
}

bool is_qualifier(token k) {
  return token_is_any(k, "const volatile __restrict__ __restrict restrict");
}

static bool begins_declaration(token previous, token k) {
  if (previous.kind != TOKEN_WORD)
    return false;
  if (is_qualifier(previous) || is_builtin_type_word(previous))
    return !token_is_any(k, "( {");
  return k.kind == TOKEN_WORD && !token_is_any(k, "and or xor bitand bitor not_eq") &&
         !token_is_any(previous, "sizeof new not compl and or xor bitand bitor template typename");
}

// Reads up to a comma or the closing bracket, and returns that, or an empty slice.
static slice read_argument(translation *t, lexer *lex, argument_list *list, bool in_launch) {
  argument *a = &list->items[list->count];
  *a = (argument){.text = point_at(lex->at)};
  for (token previous = {0};;) {
    token k = next_token(lex);
    char c = punctuator_of(k);
    const char *chevrons = in_launch ? match_repeated(k.text.begin, lex->end, '>', 3) : NULL;
    if (chevrons || c == ',' || (c == ')' && !in_launch)) {
      a->end = k.text.begin;
      lex->at = chevrons ? chevrons : k.text.end;
      return (slice){k.text.begin, lex->at};
    }
    if (k.kind == TOKEN_END || c == ';' || closes(c) ||
        (in_launch && match_repeated(k.text.begin, lex->end, '<', 3)) ||
        (opens(c) && !skip_nested(t, lex, c == '{', &list->has_directive)))
      return point_at(lex->at);
    if (c == '<' && previous.kind == TOKEN_WORD)
      skip_template_arguments(t, lex, in_launch);
    a->has_comma |= c != '(' && memchr(k.text.end, ',', (size_t)(lex->at - k.text.end));
    a->declares |= begins_declaration(previous, k);
    list->has_directive |= k.kind == TOKEN_DIRECTIVE;
    list->is_variadic |= token_is_any(k, "__VA_ARGS__ ...");
    a->text = (slice){slice_length(a->text) ? a->text.begin : k.text.begin, lex->at};
    previous = k;
  }
}

static bool read_list(translation *t, lexer *lex, argument_list *list, bool in_launch) {
  list->open = lex->at;
  list->has_directive = list->is_variadic = false;
  for (list->count = 0; list->count < MAX_ARGUMENTS;) {
    list->close = read_argument(t, lex, list, in_launch);
    if (!slice_length(list->close))
      return false;
    list->count++;
    if (*list->close.begin != ',') {
      list->count -= list->count == 1 && !slice_length(list->items[0].text);
      return true;
    }
  }
  return false;
}

bool declares_parameters(const argument_list *list) {
  for (size_t i = 0; i < list->count; i++)
    if (list->items[i].declares)
      return true;
  return false;
}

bool read_arguments(translation *t, lexer *lex, argument_list *list) {
  return read_list(t, lex, list, false);
}

bool read_launch_configuration(translation *t, lexer *lex, argument_list *list) {
  return read_list(t, lex, list, true);
}

bool skip_block(lexer *lex) {
  for (ptrdiff_t depth = 1, depth_at_if = 1; depth;) {
    token k = next_token(lex);
    if (k.kind == TOKEN_END || depth > HIPLIFT_MAX_NESTING)
      return false;
    depth += (punctuator_of(k) == '{') - (punctuator_of(k) == '}');
    if (k.kind != TOKEN_DIRECTIVE)
      continue;
    slice name = peek_token((lexer){k.text.begin + 1, k.text.end, true}).text;
    if (starts_with(name, "if"))
      depth_at_if = depth;
    else if (starts_with(name, "el") && depth > depth_at_if)
      return false;
  }
  return true;
}

bool is_macro_name(token k) {
  for (const char *p = k.text.begin; p < k.text.end; p++)
    if (is_lower(*p))
      return false;
  return k.kind == TOKEN_WORD;
}

bool read_decimal(token k, unsigned *value) {
  *value = 0;
  if (k.kind != TOKEN_NUMBER || slice_length(k.text) > 8)
    return false;
  for (const char *p = k.text.begin; p < k.text.end; p++) {
    if (class_of(*p) != BYTE_DIGIT)
      return false;
    *value = *value * 10 + (unsigned)(*p - '0');
  }
  return true;
}
