// `name` rows: picks the row for a word, and renames or reports it.
#include "rule_families.h"
#include "skip.h"

typedef struct word_site {
  translation *t;
  slice range;
} word_site;

static bool is_called(const word_site *site) {
  return token_is_any(peek_token(lexer_at(site->t, site->range.end)), "( <");
}

// `::name` with nothing before it that could be a scope.
static bool is_qualified(lookback back) {
  token previous = previous_token(&back);
  if (!token_is(previous, "::"))
    return token_is_any(previous, ". ->");
  token scope = previous_token(&back);
  return token_is(scope, ">") ||
         (scope.kind == TOKEN_WORD && !token_is_any(scope, "return else using"));
}

// A member, or a name in a scope that is not the standard library's.
static bool is_in_other_scope(lookback back) {
  return is_qualified(back) && !(accept_previous(&back, "::") && accept_previous(&back, "std"));
}

// Returns the alias in `namespace alias = word`, or an empty slice.
static slice find_namespace_alias(lookback back) {
  accept_previous(&back, "::");
  token alias = accept_previous(&back, "=") ? previous_token(&back) : (token){0};
  return alias.kind == TOKEN_WORD && accept_previous(&back, "namespace") ? alias.text : (slice){0};
}

static bool names_namespace(const word_site *site) {
  lookback back = lookback_at(site->t, site->range.begin);
  if (token_is(peek_token(lexer_at(site->t, site->range.end)), "::") ||
      find_namespace_alias(back).begin)
    return true;
  accept_previous(&back, "::");
  return accept_previous(&back, "namespace");
}

static bool is_in_scope(const word_site *site, slice scope) {
  const char *innermost = memrchr(scope.begin, ':', slice_length(scope));
  if (innermost)
    scope.begin = innermost + 1;
  lookback back = lookback_at(site->t, site->range.begin);
  slice qualifier = scope;
  if (accept_previous(&back, "::")) {
    qualifier = previous_token(&back).text;
    if (slices_equal(qualifier, scope))
      return true;
  } else if (is_qualified(back) || map_get(&site->t->macros, site->range)) {
    return false;
  }
  const char *meaning = map_get(&site->t->scopes, qualifier);
  return meaning && slice_is(scope, meaning);
}

// `#ifdef name` or `defined(name)`, unless the next line gives the name a default.
static bool is_probed(const word_site *site) {
  const translation *t = site->t;
  if (!t->in_condition || map_get(&t->macros, site->range))
    return false;
  token next = peek_token((lexer){t->directive.end, t->source.end, false});
  lexer line = {next.text.begin + 1, next.text.end, true};
  if (next.kind == TOKEN_DIRECTIVE && accept_token(&line, "define") &&
      slices_equal(peek_token(line).text, site->range))
    return false;
  return is_tested_for_definition(t, site->range);
}

static bool fits_site(void *context, rule r) {
  const word_site *site = context;
  if (has_column(r, COLUMN_SCOPE) && !is_in_scope(site, slice_of(text_of(r, COLUMN_SCOPE))))
    return false;
  if (has_flag(r, ONLY_NVCC) && is_in_other_scope(lookback_at(site->t, site->range.begin)))
    return false;
  if (has_flag(r, ONLY_PROBE))
    return is_probed(site);
  if (has_flag(r, ONLY_BARE) && site->t->file.has_includes)
    return false;
  if (has_flag(r, IS_PROPERTY) && is_member_of_hip_properties(site->t, site->range))
    return false;
  if (has_flag(r, ONLY_CALL))
    return is_called(site) &&
           (has_column(r, COLUMN_SCOPE) || !is_qualified(lookback_at(site->t, site->range.begin)));
  if (has_flag(r, ONLY_MEMBER))
    return token_is_any(token_before(site->t, site->range.begin), ". ->");
  return !has_flag(r, ONLY_NAMESPACE) || names_namespace(site);
}

// Remembers `using namespace name;` and `namespace alias = name;` for the scoped rows.
static void note_namespace(translation *t, slice range, rule r) {
  if (!token_is(peek_token(lexer_at(t, range.end)), ";"))
    return;
  lookback back = lookback_at(t, range.begin);
  slice key = find_namespace_alias(back);
  accept_previous(&back, "::");
  if (!key.begin && accept_previous(&back, "namespace"))
    key = range;
  if (key.begin)
    map_set(&t->memory, &t->scopes, key, (void *)text_of(r, COLUMN_SUBJECT));
}

static bool is_pasted(const translation *t, slice range) {
  return t->directive.begin && (token_is(token_before(t, range.begin), "##") ||
                                token_is(peek_token(lexer_at(t, range.end)), "##"));
}

// `using name = target;`, `T name = target;` and `typedef target name;`: renaming would define the
// target as itself.
static bool is_own_alias(const translation *t, slice range, const char *target) {
  const char *p = skip_blanks(range.end, t->source.end);
  if (p == t->source.end || (*p != '=' && *p != ';'))
    return false;
  if (*p == ';')
    return token_is(token_before(t, range.begin), target);
  lexer value = lexer_at(t, p + 1);
  accept_token(&value, "::");
  return accept_token(&value, target) && token_is_any(next_token(&value), "; , }");
}

// `name(...)` at the head of a #define. Its parameters are no call.
static bool is_being_defined(const translation *t, slice range) {
  return map_get(&t->macros, range) == range.begin;
}

// `NAME = 3` in an enum of the program's own.
static bool is_given_value(const translation *t, slice range) {
  lexer lex = lexer_at(t, range.end);
  return accept_token(&lex, "=") && !accept_token(&lex, "=");
}

static void learn_about_file(translation *t, slice range, rule r) {
  if (is_unsupported(r) && !has_flag(r, ONLY_MEMBER) && is_given_value(t, range))
    map_set(&t->memory, &t->macros, range, t);
  if (has_flag(r, IS_VECTOR))
    note_vector_type(t, range, r);
  // A name that HIP spells alike may be the program's own, unless it is reserved.
  bool is_reserved = has_flag(r, IS_DEVICE) && starts_with(range, "__");
  if (!is_reserved && (is_kept(r) || is_unsupported(r)))
    return;
  t->file.has_cuda = true;
  t->file.has_device_code |= has_flag(r, IS_DEVICE);
  bool is_implicit =
      has_flag(r, IS_DEVICE) || slice_is(slice_of(text_of(r, COLUMN_LIBRARY)), "runtime");
  if (is_implicit && !t->directive.begin && !map_get(&t->macros, range))
    supply_implicit_includes(t, slice_is(range, "__global__"));
}

static const char *apply_name_rule(translation *t, slice range, rule r) {
  const char *target = text_of(r, is_kept(r) ? COLUMN_SUBJECT : COLUMN_TARGET);
  const char *resume = has_flag(r, IS_ENUMERATOR) ? drop_case_label(t, range, r) : NULL;
  if (resume)
    return resume;
  if (has_flag(r, IS_TYPE) && !is_kept(r))
    note_parameter_type(t, range);
  if (has_flag(r, IS_OVERLOADED))
    prefer_own_overload(t, range);
  if (has_flag(r, IS_TEMPLATE))
    prefer_own_template(t, range);
  if (has_flag(r, IS_VECTOR)) {
    complete_initializers(t, range);
    drop_struct_keyword(t, range);
  }
  note_namespace(t, range, r);
  if (use_rule(t, range, r, target) && !is_kept(r))
    replace_if(t, range, target,
               t->in_condition && has_flag(r, IS_COMPILER) ? compiler_macro_gate(t) : NULL);
  return has_flag(r, IS_KEYWORD) ? translate_keyword(t, range) : range.end;
}

// Returns one bit for each kind of row that the word has.
static unsigned find_kinds(const rulebook *book, slice name) {
  unsigned kinds = 0;
  for (const table *t = book->tables; t < book->tables + book->table_count; t++)
    for (rule r = first_rule(t, name); r.row; r = next_rule(t, r))
      kinds |= 1U << r.row->kind;
  return kinds;
}

const char *translate_word(translation *t, slice range, slice name) {
  unsigned kinds = find_kinds(&t->book, name);
  if (!kinds || is_pasted(t, range))
    return range.end;
  rule r = find_rule(&t->book, ROW_NAME, name, fits_site, &(word_site){t, range});
  if (r.row && !is_kept(r) && !is_unsupported(r) &&
      is_own_alias(t, range, text_of(r, COLUMN_TARGET)))
    return range.end;
  if (r.row)
    learn_about_file(t, range, r);
  else
    follow_paste_argument(t, range);
  bool may_be_call = kinds & 1U << ROW_CALL && !is_being_defined(t, range);
  const char *resume = may_be_call ? translate_call(t, range, name) : NULL;
  if (resume)
    return resume;
  return r.row ? apply_name_rule(t, range, r) : range.end;
}
