// Preprocessor lines.
#include "rule_families.h"
#include "scanner.h"
#include "skip.h"
#include "syntax.h"

// A macro with more parameters than this is not searched to its end for each word of its body.
enum { MAX_PARAMETER_BYTES = 1024 };

bool is_macro_parameter(const translation *t, slice word) {
  if (!t->parameters.begin || slice_length(t->parameters) > MAX_PARAMETER_BYTES)
    return false;
  lexer lex = {t->parameters.begin, t->parameters.end, true};
  for (token k; (k = next_token(&lex)).kind != TOKEN_END;)
    if (slices_equal(k.text, word))
      return true;
  return false;
}

static slice read_parameters(lexer *lex) {
  slice parameters = point_at(lex->at);
  if (lex->at == lex->end || *lex->at != '(')
    return (slice){0};
  for (token k = {TOKEN_WORD, parameters}; k.kind != TOKEN_END && !token_is(k, ")");)
    k = next_token(lex);
  parameters.end = lex->at;
  return parameters;
}

// `#define cudaMalloc hipMalloc` is a port by hand. The uses get their own translation.
static bool defines_own_target(rule r, token body) {
  return token_is(body, text_of(r, COLUMN_TARGET)) || starts_with(body.text, "hip") ||
         starts_with(body.text, "HIP") || starts_with(body.text, "__hip");
}

static void translate_definition(translation *t, lexer lex) {
  token name = next_token(&lex);
  t->macro_name = name.text;
  t->parameters = read_parameters(&lex);
  token body = peek_token(lex);
  rule r = find_plain_rule(&t->book, name.text);
  if (r.row && defines_own_target(r, body))
    return;
  if (r.row)
    map_set(&t->memory, &t->macros, name.text, (void *)name.text.begin);
  follow_specifier_macro(t, name.text, lex);
  // The name, and parameters that happen to be CUDA's names, are renamed as their uses are.
  scan_directive_part(t, (slice){name.text.begin, lex.at});
  if (token_is(body, "<"))
    lex.at = translate_path(t, body.text.begin, PATH_MENTIONED);
  scan_directive_part(t, (slice){lex.at, lex.end});
}

// Says whether a statement that is plainly no loop starts at `lex`.
static bool starts_other_statement(lexer lex) {
  token first = next_token(&lex);
  return token_is_any(first, "if switch return const auto { } *") || is_builtin_type_word(first) ||
         (first.kind == TOKEN_WORD && token_is_any(next_token(&lex), "[ = . -> + - *"));
}

// nvcc ignores the pragma where no loop follows, and Clang refuses it.
static void translate_unroll(translation *t, slice line, slice rest) {
  if (starts_other_statement((lexer){line.end, t->source.end, false}) &&
      !slice_contains(line, "/*") && !slice_contains(line, "\\"))
    replace_if(t, point_at(line.begin), "// ", &t->file.has_device_code);
  scan_directive_part(t, rest);
}

static void translate_line(translation *t, slice line, token name) {
  slice rest = {name.text.end, line.end};
  lexer lex = {rest.begin, rest.end, true};
  if (token_is_any(name, "include include_next import")) {
    translate_path(t, peek_token(lex).text.begin, PATH_INCLUDED);
  } else if (is_left_alone(t)) {
    return;
  } else if (token_is(name, "define")) {
    translate_definition(t, lex);
    t->macro_name = t->parameters = (slice){0};
  } else if (token_is(name, "undef")) {
    map_set(&t->memory, &t->macros, peek_token(lex).text, (void *)rest.begin);
    scan_directive_part(t, rest);
  } else if (token_is(name, "pragma") && token_is(peek_token(lex), "unroll")) {
    translate_unroll(t, line, rest);
  } else if (token_is(name, "pragma") && token_is_any(peek_token(lex), "omp acc")) {
    scan_directive_part(t, rest);
  }
}

const char *translate_directive(translation *t, const char *hash, const char *end) {
  slice line = {hash, find_directive_end(hash, end)};
  lexer lex = {hash + 1, line.end, true};
  token name = next_token(&lex);
  slice rest = {name.text.end, line.end};
  if (!follow_conditional(t, name, rest))
    translate_line(t, line, name);
  note_opaque(&t->opaque, TOKEN_DIRECTIVE, line);
  return line.end;
}
