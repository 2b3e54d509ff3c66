// In CUDA, threadIdx is a uint3, and uint3 and dim3 convert to each other. In HIP neither holds.
// Where such a value is used whole, a function of hiplift/index.h converts it.
#include "rule_families.h"
#include "syntax.h"

static void wrap_index(translation *t, slice value, const char *opening) {
  replace(t, point_at(value.begin), opening);
  replace(t, point_at(value.end), ")");
  require_header(t, "hiplift/index.h");
}

// Says whether `name` is the whole of an initialiser, an argument or a returned value.
static bool is_used_whole(const translation *t, slice name) {
  if (!token_is_any(peek_token(lexer_at(t, name.end)), "; , )"))
    return false;
  lookback back = lookback_at(t, name.begin);
  token previous = previous_token(&back);
  if (!token_is(previous, "("))
    return token_is_any(previous, "= , return");
  // A macro may paste or stringize it.
  token callee = previous_token(&back);
  return !token_is_any(callee, "sizeof decltype hiplift_index") && !is_macro_name(callee);
}

// Host code often has variables of these names.
void translate_builtin_index(translation *t, slice name) {
  if (is_used_whole(t, name) && is_in_device_function(t, name.begin))
    wrap_index(t, name, "hiplift_index(");
}

void note_index_variable(translation *t, slice type) {
  lexer lex = lexer_at(t, type.end);
  accept_token(&lex, "&");
  token name = next_token(&lex);
  if (name.kind == TOKEN_WORD)
    map_set(&t->memory, &t->index_variables, name.text, t);
}

void convert_launch_shape(translation *t, slice shape) {
  lexer lex = {shape.begin, shape.end, false};
  if (map_get(&t->index_variables, shape) || accept_token(&lex, "make_uint3"))
    wrap_index(t, shape, "hiplift_shape(");
}
