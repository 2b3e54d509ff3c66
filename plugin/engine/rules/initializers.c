// Brace initialisers of vectors. CUDA's are plain structs; HIP's are classes, whose constructors
// take a value for every element and no designators.
#include "rule_families.h"
#include "skip.h"
#include "syntax.h"

static const char elements[] = "xyzw";

typedef struct initializer {
  int count;
  bool is_literal;      // It is one number, with or without a sign.
  const char *last_end; // Of the last value.
  slice designators[4]; // Each `.x = `, or empty.
} initializer;

// Reads `.x =` for the element at `index`. Any other designator is left to be reported.
static bool read_designator(lexer *lex, initializer *list) {
  token dot = peek_token(*lex);
  if (!token_is(dot, "."))
    return true;
  next_token(lex);
  slice element = {&elements[list->count], &elements[list->count + 1]};
  if (!slices_equal(next_token(lex).text, element) || !accept_token(lex, "="))
    return false;
  list->designators[list->count] = (slice){dot.text.begin, skip_blanks(lex->at, lex->end)};
  return true;
}

// Reads up to the `,` or `}` after a value. One that may be a macro for several is refused.
static bool read_value(translation *t, lexer *lex, initializer *list) {
  lexer macro = *lex;
  if (is_macro_name(next_token(&macro)) && token_is_any(peek_token(macro), ", } ("))
    return false;
  lexer number = *lex;
  accept_token(&number, "-");
  list->is_literal =
      next_token(&number).kind == TOKEN_NUMBER && token_is_any(peek_token(number), ", }");
  while (!token_is_any(peek_token(*lex), ", }")) {
    token k = next_token(lex);
    if (k.kind == TOKEN_END || k.kind == TOKEN_DIRECTIVE ||
        token_is_any(k, "; { ... __VA_ARGS__ ) ]") ||
        (token_is_any(k, "( [") && !skip_brackets(t, lex)))
      return false;
    list->last_end = lex->at;
  }
  return true;
}

// Takes `lex` after the `{`, and leaves it after the `}`.
static bool read_initializer(translation *t, lexer *lex, int size, initializer *list) {
  for (*list = (initializer){0}; !accept_token(lex, "}"); list->count++) {
    if (list->count == size || !read_designator(lex, list) || !read_value(t, lex, list))
      return false;
    accept_token(lex, ",");
  }
  return true;
}

// In an array, a single number starts the first vector.
static bool complete_initializer(translation *t, lexer *lex, int size, bool is_array) {
  const char *open = lex->at;
  initializer list;
  if (!read_initializer(t, lex, size, &list))
    return false;
  bool is_copy = list.count == 1 && !list.is_literal && !list.designators[0].begin;
  if (!list.last_end || is_copy || (is_array && (list.count > 1 || !list.is_literal)))
    return true;
  for (int i = 0; i < list.count; i++)
    if (list.designators[i].begin)
      replace_if(t, list.designators[i], "", &t->file.has_vectors);
  if (is_array)
    replace_if(t, point_at(open), "{", &t->file.has_vectors);
  if (list.count < size || is_array)
    replace_if(t, point_at(list.last_end),
               format_text(t, "%.*s%s", 3 * (size - list.count), ", 0, 0, 0", is_array ? "}" : ""),
               &t->file.has_vectors);
  return true;
}

// The elements of an array may have braces of their own.
static bool complete_array(translation *t, lexer *lex, int size) {
  if (!token_is(peek_token(*lex), "{"))
    return complete_initializer(t, lex, size, true);
  while (accept_token(lex, "{") && complete_initializer(t, lex, size, false))
    accept_token(lex, ",");
  return accept_token(lex, "}") && token_is_any(peek_token(*lex), ", ;");
}

// Handles `float4{1, 2}` and `float4 a = {0}, b[8] = {0}`.
void complete_initializers(translation *t, slice vector) {
  int size = vector.end[-1] - '0';
  if (size < 2 || size > 4)
    return;
  lexer lex = lexer_at(t, vector.end);
  accept_token(&lex, "const");
  // In a list of parameters, the next declarator has a type of its own, and ends the loop.
  bool is_declaration = peek_token(lex).kind == TOKEN_WORD;
  do {
    if (is_declaration && next_token(&lex).kind != TOKEN_WORD)
      return;
    bool is_array = accept_token(&lex, "[");
    if (is_array && !skip_brackets(t, &lex))
      return;
    accept_token(&lex, "=");
    if (!accept_token(&lex, "{") ||
        !(is_array ? complete_array(t, &lex, size) : complete_initializer(t, &lex, size, false)))
      return;
  } while (is_declaration && accept_token(&lex, ","));
}
