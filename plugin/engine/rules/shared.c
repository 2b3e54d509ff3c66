// nvcc accepts a __shared__ object whose type has a constructor, and does not run it. Clang refuses
// one. hiplift/shared.h has the macros that declare such an object without initialising it.
#include "rule_families.h"
#include "skip.h"
#include "syntax.h"

static const char helper[] = "hiplift/shared.h";
enum { MAX_DECLARATORS = 16, MAX_TYPE_TOKENS = 64 };

// The values in `declared_types`, which knows the types that this file declares.
static char plain_type, constructed_type, template_parameter;

static bool is_plain_word(const translation *t, token k) {
  const char *kind = map_get(t->declared_types, k.text);
  // cuRAND's states are plain structs, and hipRAND's are not.
  if (kind == &constructed_type || starts_with(k.text, "curandState"))
    return false;
  if (is_builtin_type_word(k) ||
      token_is_any(k, "half half2 TempStorage uint uchar ushort ulong") ||
      ends_with(k.text, "_t") || starts_with(k.text, "hip") || starts_with(k.text, "__hip") ||
      find_plain_rule(&t->book, k.text).row)
    return true;
  return kind == &plain_type ||
         (kind == &template_parameter && !map_get(t->declared_types, slice_of("")));
}

// Says whether the members up to the closing brace need no constructor.
static bool has_plain_members(translation *t, lexer lex, slice name) {
  bool starts_member = true;
  for (token k; (k = next_token(&lex)).kind != TOKEN_END && !token_is(k, "}");) {
    if (token_is_any(k, "= { struct class union") ||
        (slices_equal(k.text, name) && token_is(peek_token(lex), "(")))
      return false;
    if (starts_member && k.kind == TOKEN_WORD && !is_qualifier(k) && !is_plain_word(t, k))
      return false;
    starts_member = token_is(k, ";") || (starts_member && is_qualifier(k));
  }
  return true;
}

static void declare_type(translation *t, slice name, char *kind) {
  if (map_get(t->declared_types, name) != &constructed_type)
    map_set(&t->memory, t->declared_types, name, kind);
}

static void index_class(translation *t, token keyword, lexer lex) {
  token name = next_token(&lex);
  token next = next_token(&lex);
  if (name.kind != TOKEN_WORD)
    return;
  if (token_is_any(next, ", > =") && !token_is(keyword, "struct")) {
    declare_type(t, name.text, &template_parameter);
  } else if (token_is_any(next, "{ :")) {
    bool plain = token_is(next, "{") && has_plain_members(t, lex, name.text);
    declare_type(t, name.text, plain ? &plain_type : &constructed_type);
    if (!plain) // A template's parameter may then be that type.
      declare_type(t, slice_of(""), &constructed_type);
  }
}

// `typedef float real;`, `using real = float;` and `#define real float`.
static void index_alias(translation *t, lexer lex, bool name_is_first) {
  token name = name_is_first ? next_token(&lex) : (token){0};
  accept_token(&lex, "=");
  token type = next_token(&lex);
  if (type.kind != TOKEN_WORD)
    return;
  for (int left = 4; !name_is_first && left && peek_token(lex).kind == TOKEN_WORD; left--)
    name = next_token(&lex);
  if (name.kind == TOKEN_WORD)
    declare_type(t, name.text, is_plain_word(t, type) ? &plain_type : &constructed_type);
}

static void index_types(translation *t) {
  if (t->declared_types)
    return;
  t->declared_types = allocate(t, sizeof(map));
  lexer lex = {t->source.begin, t->source.end, false};
  for (token k; (k = next_token(&lex)).kind != TOKEN_END;) {
    lexer directive = {k.text.begin + 1, k.text.end, true};
    if (k.kind == TOKEN_DIRECTIVE && accept_token(&directive, "define"))
      index_alias(t, directive, true);
    else if (k.kind == TOKEN_WORD && token_is_any(k, "struct class typename"))
      index_class(t, k, lex);
    else if (k.kind == TOKEN_WORD && token_is_any(k, "typedef using"))
      index_alias(t, lex, token_is(k, "using"));
  }
}

bool declares_type(translation *t, slice name) {
  index_types(t);
  return map_get(t->declared_types, name);
}

typedef struct declaration {
  token type; // The last name in it, outside any template arguments.
  bool is_static;
  slice scalars[MAX_DECLARATORS];
  size_t scalar_count;
  const char *end;
} declaration;

static bool read_specifiers(translation *t, lexer *lex, declaration *d) {
  for (int left = MAX_TYPE_TOKENS; left; left--) {
    lexer ahead = *lex;
    token k = next_token(&ahead);
    if (k.kind == TOKEN_WORD && d->type.kind && token_is_any(peek_token(ahead), "; , ["))
      return true;
    *lex = ahead;
    if (token_is(k, "<")   ? !skip_template_brackets(t, lex)
        : token_is(k, "(") ? !skip_brackets(t, lex)
                           : (k.kind != TOKEN_WORD && !token_is(k, "::")) || token_is(k, "extern"))
      return false;
    d->is_static |= token_is(k, "static");
    if (k.kind == TOKEN_WORD && !is_qualifier(k) && !token_is_any(k, "static typename struct") &&
        !token_is(peek_token(*lex), "("))
      d->type = k;
  }
  return false;
}

static bool read_declarators(translation *t, lexer *lex, declaration *d) {
  do {
    token name = next_token(lex);
    if (name.kind != TOKEN_WORD || d->scalar_count == MAX_DECLARATORS)
      return false;
    if (!token_is(peek_token(*lex), "["))
      d->scalars[d->scalar_count++] = name.text;
    while (accept_token(lex, "["))
      if (!skip_brackets(t, lex))
        return false;
  } while (accept_token(lex, ","));
  d->end = peek_token(*lex).text.end;
  return accept_token(lex, ";");
}

// Reads the specifiers before the keyword. Returns false for `extern`, which initialises nothing.
static bool read_leading(const translation *t, slice keyword, declaration *d) {
  lookback back = lookback_at(t, keyword.begin);
  for (int left = MAX_TYPE_TOKENS; left; left--) {
    token k = previous_token(&back);
    if (token_is(k, ")") && leave_brackets(&back, '(', ')'))
      continue;
    if (k.kind != TOKEN_WORD || token_is(k, "extern"))
      return k.kind != TOKEN_WORD;
    d->is_static |= token_is(k, "static");
  }
  return false;
}

// No specifier may precede `alignas`, and for Clang 19 no attribute either.
static void respell_keyword(translation *t, slice keyword, const char *spelling) {
  lexer lex = lexer_at(t, keyword.end);
  if (accept_token(&lex, "alignas") && accept_token(&lex, "(") && skip_brackets(t, &lex)) {
    replace(t, (slice){keyword.begin, skip_blanks(keyword.end, lex.at)}, "");
    replace(t, point_at(lex.at), format_text(t, " %s", spelling));
  } else if (!slice_is(keyword, spelling)) {
    replace(t, keyword, spelling);
  }
}

static bool may_construct(translation *t, slice keyword, declaration *d) {
  lexer lex = lexer_at(t, keyword.end);
  if (t->directive.begin || !read_leading(t, keyword, d) || !read_specifiers(t, &lex, d) ||
      is_builtin_type_word(d->type) || !read_declarators(t, &lex, d))
    return false;
  index_types(t);
  return !is_plain_word(t, d->type);
}

void translate_shared(translation *t, slice keyword) {
  declaration d = {0};
  if (!may_construct(t, keyword, &d)) {
    respell_keyword(t, keyword, "__shared__");
    return;
  }
  respell_keyword(t, keyword, d.is_static ? "HIPLIFT_SHARED" : "static HIPLIFT_SHARED");
  for (size_t i = 0; i < d.scalar_count; i++) {
    replace(t, d.scalars[i], format_text(t, "HIPLIFT_STORAGE(%.*s)", SLICE_ARGS(d.scalars[i])));
    replace(t, point_at(d.end), format_text(t, " HIPLIFT_NAME(%.*s);", SLICE_ARGS(d.scalars[i])));
  }
  require_header(t, helper);
}
