// nvcc lets a program define its built-in warpSize again. hiplift/warp_size.h has already defined
// the translation of that name, so such a definition gets a macro that steps aside.
#include "rule_families.h"

struct brace_count {
  lexer lex;
  long depth;
};

// Calls come in source order, so the file is read at most once more.
static bool is_at_file_scope(translation *t, const char *p) {
  struct brace_count *count = FAMILY_STATE(t, brace_count);
  if (!count->lex.at)
    count->lex = (lexer){t->source.begin, t->source.end, false};
  while (count->lex.at < p) {
    token k = next_token(&count->lex);
    count->depth += token_is(k, "{") - token_is(k, "}");
  }
  return count->depth == 0;
}

// Only `int warpSize = 32;` qualifies: with another value, the program's uses would change.
void translate_warp_size(translation *t, slice name) {
  lexer lex = lexer_at(t, name.end);
  if (t->directive.begin || !accept_token(&lex, "=") || !accept_token(&lex, "32") ||
      !accept_token(&lex, ";") || !token_is_any(token_before(t, name.begin), "int const") ||
      !is_at_file_scope(t, name.begin))
    return;
  replace(t, point_at(name.begin), "HIPLIFT_OWN(");
  replace(t, point_at(name.end), ")");
}
