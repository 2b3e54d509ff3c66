// Overloads that HIP would make ambiguous, or the same. One of them gets the higher rank.
#include "rule_families.h"
#include "syntax.h"

#define MARKER "HIPLIFT_PREFERRED"
static const char helper[] = "hiplift/preferred.h";

// Moves before the `A::B<T>::` of a qualified declarator.
static void leave_qualifiers(lookback *back) {
  for (int left = HIPLIFT_MAX_NESTING; left && accept_previous(back, "::"); left--) {
    lookback before = *back;
    if (accept_previous(&before, ">"))
      leave_brackets(&before, '<', '>');
    if (previous_token(&before).kind != TOKEN_WORD)
      return;
    *back = before;
  }
}

const char *find_declarator(const translation *t, const char *name) {
  lookback back = lookback_at(t, name);
  leave_qualifiers(&back);
  token type = peek_previous(back);
  bool is_type = type.kind == TOKEN_WORD
                     ? !token_is_any(type, "return else do new throw case operator " MARKER)
                     : type.kind == TOKEN_NUMBER /* of `T##3` */ || token_is_any(type, "* & && >");
  return is_type ? back.at : NULL;
}

void prefer_declaration(translation *t, const char *declarator, gate when) {
  replace_if(t, point_at(declarator), MARKER " ", when);
  require_headers_if(t, helper, when);
}

declaration_kind read_declaration_end(translation *t, lexer *lex) {
  enum { MAX_SPECIFIER_TOKENS = 256 };
  token k = next_token(lex);
  if (!token_is_any(k, "{ ; const noexcept throw override final -> __attribute__"))
    return NOT_DECLARED;
  for (int left = MAX_SPECIFIER_TOKENS; left; left--, k = next_token(lex)) {
    if (token_is_any(k, "{ ;"))
      return token_is(k, "{") ? DEFINED : DECLARED;
    if (k.kind == TOKEN_END || k.kind == TOKEN_DIRECTIVE || token_is_any(k, "= ) }") ||
        (token_is(k, "(") && !skip_brackets(t, lex)))
      break;
  }
  return NOT_DECLARED;
}

void prefer_own_overload(translation *t, slice name) {
  lexer lex = lexer_at(t, name.end);
  const char *declarator = accept_token(&lex, "(") ? find_declarator(t, name.begin) : NULL;
  argument_list parameters;
  if (!declarator || !read_arguments(t, &lex, &parameters))
    return;
  // `a * f(b);` could be either, and is taken for a call.
  bool declares = parameters.count ? declares_parameters(&parameters)
                                   : token_before(t, declarator).kind == TOKEN_WORD;
  if (declares && read_declaration_end(t, &lex))
    prefer_declaration(t, declarator, NULL);
}

// Reads `const T name` with any qualifiers, and returns T.
static slice read_plain_parameter(lexer *lex) {
  accept_token(lex, "const");
  token type = next_token(lex);
  accept_token(lex, "const");
  return type.kind == TOKEN_WORD && next_token(lex).kind == TOKEN_WORD ? type.text : (slice){0};
}

// Says whether `template <class type>` starts the declaration that `declarator` is in.
static bool is_template_of(const translation *t, const char *declarator, slice type) {
  enum { MAX_SPECIFIERS = 16 };
  lookback back = lookback_at(t, declarator);
  for (int left = MAX_SPECIFIERS; left && peek_previous(back).kind == TOKEN_WORD; left--)
    previous_token(&back);
  return accept_previous(&back, ">") && slices_equal(previous_token(&back).text, type) &&
         token_is_any(previous_token(&back), "class typename") && accept_previous(&back, "<");
}

// Only the very definition that would repeat HIP's is marked: `min` is also the name of members,
// whose declarations must agree across files.
void prefer_own_template(translation *t, slice name) {
  lexer lex = lexer_at(t, name.end);
  const char *declarator = accept_token(&lex, "(") ? find_declarator(t, name.begin) : NULL;
  slice type = declarator ? read_plain_parameter(&lex) : (slice){0};
  slice second = type.begin && accept_token(&lex, ",") ? read_plain_parameter(&lex) : (slice){0};
  if (second.begin && slices_equal(type, second) && accept_token(&lex, ")") &&
      read_declaration_end(t, &lex) == DEFINED && is_template_of(t, declarator, type))
    prefer_declaration(t, declarator, &t->file.has_device_code);
}

// Types such as CUresult and cudaError_t become one. Two definitions, or two prototypes, that
// differ only in those were distinct functions.
typedef struct spelling {
  const char *text;
  bool preferred; // The gate of each declaration that is spelt so.
  struct spelling *other;
  branch_mark seen[DEFINED + 1];
  bool is_seen[DEFINED + 1];
} spelling;

typedef struct overloads {
  map signatures; // From a translated signature to its spellings in CUDA.
  const char *examined;
} overloads;

typedef struct signature {
  text_buffer cuda, hip;
} signature;

static void append_parameter(translation *t, signature *s, slice parameter) {
  lexer lex = {parameter.begin, parameter.end, false};
  bool has_type = false;
  for (token k; (k = next_token(&lex)).kind != TOKEN_END && !token_is(k, "=");) {
    bool is_word = k.kind == TOKEN_WORD && !is_qualifier(k) && !token_is_any(k, "enum struct");
    if (is_word && has_type && !is_builtin_type_word(k))
      continue; // The parameter's name.
    has_type = token_is_any(k, ":: < ,") ? false : has_type || is_word;
    rule r = is_word ? find_plain_rule(&t->book, k.text) : (rule){0};
    bool is_mapped = r.row && !is_kept(r) && !is_unsupported(r);
    append_slice(t, &s->cuda, k.text);
    append_slice(t, &s->hip, is_mapped ? slice_of(text_of(r, COLUMN_TARGET)) : k.text);
  }
  append_slice(t, &s->hip, slice_of(","));
}

static spelling *find_spelling(translation *t, const signature *s) {
  map *signatures = &t->overloads->signatures;
  spelling *first = map_get(signatures, slice_of(s->hip.data));
  spelling *found = first && strcmp(first->text, s->cuda.data) != 0 ? first->other : first;
  if (found)
    return strcmp(found->text, s->cuda.data) == 0 ? found : NULL; // No rank is left for a third.
  found = allocate(t, sizeof *found);
  *found = (spelling){.text = s->cuda.data, .other = first};
  if (first)
    first->other = found;
  else
    map_set(&t->memory, signatures, slice_of(s->hip.data), found);
  return found;
}

static void note_declaration(translation *t, spelling *own, declaration_kind kind) {
  own->seen[kind] = mark_branch(&t->branches);
  own->is_seen[kind] = true;
  spelling *other = own->other;
  if (!other || !other->is_seen[kind] || is_alternative(&t->branches, other->seen[kind]))
    return;
  // The choice must not depend on their order, so that a header and its source file agree. It
  // falls on the runtime's lower-case spelling.
  (strcmp(own->text, other->text) > 0 ? own : other)->preferred = true;
}

void note_parameter_type(translation *t, slice type) {
  lookback back = lookback_at(t, type.begin);
  if (!token_is_any(peek_previous(back), "( , const enum struct") ||
      !leave_brackets(&back, '(', ')') || back.at == FAMILY_STATE(t, overloads)->examined)
    return;
  t->overloads->examined = back.at;
  lexer lex = lexer_at(t, back.at + 1);
  token name = previous_token(&back);
  if (name.kind != TOKEN_WORD)
    return;
  const char *declarator = find_declarator(t, name.text.begin);
  argument_list parameters;
  if (!declarator || !read_arguments(t, &lex, &parameters))
    return;
  declaration_kind kind = read_declaration_end(t, &lex);
  if (!kind)
    return;
  signature s = {0};
  append_format(t, &s.cuda, "(");
  append_format(t, &s.hip, "%.*s(", SLICE_ARGS(name.text));
  for (size_t i = 0; i < parameters.count; i++)
    append_parameter(t, &s, parameters.items[i].text);
  spelling *own = find_spelling(t, &s);
  if (!own)
    return;
  note_declaration(t, own, kind);
  replace_if(t, point_at(declarator), MARKER " ", &own->preferred);
  if (own->preferred || (own->other && own->other->preferred))
    require_header(t, helper);
}
