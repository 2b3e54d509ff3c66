// Brace initialisers of vectors. CUDA's are plain structs; HIP's are classes, whose constructors
// take a value for every element and no designators, and whose braces cannot be left out.
#include "rule_families.h"
#include "skip.h"
#include "syntax.h"

static const char elements[] = "xyzw";

// How far an assignment to a vector, or the `return` of one, is sought after its declaration.
enum { SEARCHED_BYTES = 2048, MAX_RANK = 4 };

typedef struct initializer {
  int count;
  bool is_literal;      // It starts with a number, with or without a sign.
  const char *last_end; // Of the last value.
  slice designators[4]; // Each `.x = `, or empty.
} initializer;

// A vector, or an array of them.
typedef struct shape {
  int size, rank;
  unsigned extents[MAX_RANK]; // From the outermost; 0 if it is not a plain number.
} shape;

static void insert(translation *t, const char *p, const char *text) {
  replace_if(t, point_at(p), text, &t->file.has_vectors);
}

static bool starts_with_number(lexer lex) {
  accept_token(&lex, "-");
  return next_token(&lex).kind == TOKEN_NUMBER;
}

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

// Reads the values of one vector, up to a `}` or until it is full.
static bool read_values(translation *t, lexer *lex, int size, initializer *list) {
  *list = (initializer){.is_literal = starts_with_number(*lex)};
  for (; list->count < size && !token_is(peek_token(*lex), "}"); list->count++) {
    if (!read_designator(lex, list) || !read_value(t, lex, list))
      return false;
    accept_token(lex, ",");
  }
  return true;
}

static void fill_with_zeros(translation *t, const initializer *list, int size) {
  if (list->count < size)
    insert(t, list->last_end, format_text(t, "%.*s", 3 * (size - list->count), ", 0, 0, 0"));
}

// Takes `lex` after the `{`, and leaves it after the `}`.
static bool complete_vector(translation *t, lexer *lex, int size) {
  initializer list;
  if (!read_values(t, lex, size, &list) || !accept_token(lex, "}"))
    return false;
  bool is_copy = list.count == 1 && !list.is_literal && !list.designators[0].begin;
  if (!list.last_end || is_copy)
    return true;
  for (int i = 0; i < list.count; i++)
    if (list.designators[i].begin)
      replace_if(t, list.designators[i], "", &t->file.has_vectors);
  fill_with_zeros(t, &list, size);
  return true;
}

// Gives braces to a run of numbers that is the part of an array at `level`. Returns its end.
static const char *brace_elided(translation *t, lexer *lex, const shape *s, int level) {
  const char *begin = peek_token(*lex).text.begin;
  const char *end = NULL;
  insert(t, begin, "{");
  if (level == s->rank || level == MAX_RANK) {
    initializer list;
    if (!read_values(t, lex, s->size, &list) || !list.last_end)
      return NULL;
    fill_with_zeros(t, &list, s->size);
    end = list.last_end;
  } else {
    for (unsigned i = 0; !i || !token_is(peek_token(*lex), "}"); i++) {
      if (i && i == s->extents[level])
        break;
      if ((i && !s->extents[level]) || !starts_with_number(*lex) ||
          !(end = brace_elided(t, lex, s, level + 1)))
        return NULL;
    }
  }
  insert(t, end, "}");
  return end;
}

// Skips an element that is a whole vector already, such as `make_float2(1, 2)`.
static bool skip_element(translation *t, lexer *lex) {
  return read_value(t, lex, &(initializer){0});
}

// Takes `lex` after the `{` of the part at `level`, and leaves it after the `}`.
static bool complete_list(translation *t, lexer *lex, const shape *s, int level) {
  if (level == s->rank)
    return complete_vector(t, lex, s->size);
  while (!accept_token(lex, "}")) {
    if (!(accept_token(lex, "{")     ? complete_list(t, lex, s, level + 1)
          : starts_with_number(*lex) ? brace_elided(t, lex, s, level + 1) != NULL
                                     : level + 1 == s->rank && skip_element(t, lex)))
      return false;
    accept_token(lex, ",");
  }
  return true;
}

// Edits all of a list or none of it.
static bool complete_whole_list(translation *t, lexer *lex, const shape *s) {
  size_t edit_count = t->edits.count;
  bool is_complete = complete_list(t, lex, s, 0);
  if (!is_complete)
    t->edits.count = edit_count;
  return is_complete;
}

static bool read_extents(translation *t, lexer *lex, shape *s) {
  for (s->rank = 0; accept_token(lex, "["); s->rank++) {
    lexer inside = *lex;
    token number = next_token(&inside);
    if (s->rank == MAX_RANK || !skip_brackets(t, lex))
      return false;
    unsigned *extent = &s->extents[s->rank];
    if (!read_decimal(number, extent) || *number.text.begin == '0' || !accept_token(&inside, "]"))
      *extent = 0;
  }
  return true;
}

// A walk through the rest of a block.
typedef struct search {
  lexer lex;
  const char *limit;
  int depth;
  token current, previous;
} search;

// The search is empty unless a `{` follows the byte `last`, and never enters a fenced region.
static search start_search(lexer lex, char last) {
  size_t length = (size_t)(lex.end - lex.at);
  length = length < SEARCHED_BYTES ? length : SEARCHED_BYTES;
  search s = {.lex = lex, .limit = lex.at};
  for (const char *p = lex.at; (p = memchr(p, '{', length - (size_t)(p - lex.at))); p++)
    if (p - lex.at >= 2 && (p[-1] == last || (p[-1] == ' ' && p[-2] == last)))
      s.limit = p;
  if (slice_contains((slice){lex.at, s.limit}, "hiplift:"))
    s.limit = lex.at;
  return s;
}

// A preprocessor line other than a pragma ends the search: branches may declare different things.
static bool advance_search(search *s) {
  if (s->lex.at >= s->limit)
    return false;
  s->previous = s->current;
  token k = s->current = next_token(&s->lex);
  s->depth += token_is(k, "{") - token_is(k, "}");
  return k.kind != TOKEN_END && s->depth >= 0 &&
         (k.kind != TOKEN_DIRECTIVE || starts_with(k.text, "#pragma"));
}

// Says whether the name that the search has reached may be declared anew there.
static bool may_be_declared(const search *s) {
  return ((s->previous.kind == TOKEN_WORD && !token_is(s->previous, "else")) ||
          token_is_any(s->previous, "> * & && , [")) &&
         !token_is(peek_token(s->lex), ".");
}

// Handles `name = {0};` and `name[i] = {0};` in the block that declares `name`.
static void complete_assignments(translation *t, lexer lex, slice name, const shape *declared) {
  for (search s = start_search(lex, '='); advance_search(&s);) {
    if (!slices_equal(s.current.text, name) || token_is_any(s.previous, ". -> ::"))
      continue;
    if (may_be_declared(&s))
      return;
    lexer target = s.lex;
    shape indices;
    if (read_extents(t, &target, &indices) && indices.rank == declared->rank &&
        accept_token(&target, "=") && accept_token(&target, "{"))
      complete_vector(t, &target, declared->size);
  }
}

// Takes `lex` after the `(` of a function. A lambda or a class, which has returns of its own, ends
// the search.
static void complete_returns(translation *t, lexer lex, int size) {
  if (!skip_brackets(t, &lex))
    return;
  accept_token(&lex, "const");
  accept_token(&lex, "noexcept");
  if (!accept_token(&lex, "{"))
    return;
  for (search s = start_search(lex, 'n'); advance_search(&s);) {
    bool follows_operand = (s.previous.kind == TOKEN_WORD && !token_is(s.previous, "return")) ||
                           token_is_any(s.previous, "] )");
    if (token_is_any(s.current, "struct class union") ||
        (token_is(s.current, "[") && !follows_operand))
      return;
    lexer value = s.lex;
    if (token_is(s.current, "return") && accept_token(&value, "{"))
      complete_vector(t, &value, size);
  }
}

// Says whether the declaration at `type` is a statement, and no parameter.
static bool is_statement(const translation *t, slice type) {
  token previous = token_before(t, type.begin);
  return token_is_any(previous, "; { } __shared__") || previous.kind == TOKEN_DIRECTIVE;
}

// Handles `float4{1, 2}`, `float4 a = {0}, b[8] = {0}` and `float4 f() { return {0}; }`.
void complete_initializers(translation *t, slice vector) {
  shape s = {.size = vector.end[-1] - '0'};
  if (s.size < 2 || s.size > 4)
    return;
  lexer lex = lexer_at(t, vector.end);
  if (accept_token(&lex, "{")) {
    if (!token_is(token_before(t, vector.begin), "->"))
      complete_vector(t, &lex, s.size);
    return;
  }
  accept_token(&lex, "const");
  // In a list of parameters, the next declarator has a type of its own, and ends the loop.
  do {
    token name = next_token(&lex);
    if (name.kind != TOKEN_WORD || !read_extents(t, &lex, &s))
      return;
    if (accept_token(&lex, "(")) {
      complete_returns(t, lex, s.size);
      return;
    }
    bool is_assigned = accept_token(&lex, "=");
    if (accept_token(&lex, "{") && !complete_whole_list(t, &lex, &s))
      return;
    if ((is_assigned || token_is_any(peek_token(lex), "; ,")) && is_statement(t, vector))
      complete_assignments(t, lex, name.text, &s);
  } while (accept_token(&lex, ","));
}

// HIP's vectors are aliases in C++, and in C they need no keyword either.
void drop_struct_keyword(translation *t, slice vector) {
  token keyword = token_before(t, vector.begin);
  token next = peek_token(lexer_at(t, vector.end));
  if (!token_is(keyword, "struct") || token_is_any(next, "{ :") || t->file.defines_vectors)
    return;
  if (token_is(next, ";")) {
    replace_if(t, (slice){keyword.text.begin, next.text.end}, "", &t->file.has_cuda);
    require_headers_if(t, "hip/hip_vector_types.h", &t->file.has_cuda);
  } else {
    replace_if(t, (slice){keyword.text.begin, skip_blanks(keyword.text.end, vector.begin)}, "",
               &t->file.has_cuda);
  }
}
