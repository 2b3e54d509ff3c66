// Starts the rule that belongs to each `is=keyword` row.
#include "ptx/ptx.h"
#include "rule_families.h"
#include "skip.h"

// nvcc accepts `register` in C++17, where it means nothing.
static void remove_register(translation *t, slice keyword) {
  lexer lex = lexer_at(t, keyword.end);
  if (t->directive.begin || next_token(&lex).kind != TOKEN_WORD)
    return;
  for (token k; (k = next_token(&lex)).kind == TOKEN_WORD || token_is(k, "*");)
    if (token_is_any(k, "asm __asm __asm__ register"))
      return;
  keyword.end = skip_blanks(keyword.end, t->source.end);
  replace_if(t, keyword, "", &t->file.has_device_code);
}

const char *translate_keyword(translation *t, slice keyword) {
  if (slice_is_any(keyword, "__global__ __device__"))
    note_execution_space(t, keyword);
  else if (slice_is(keyword, "__shared__"))
    translate_shared(t, keyword);
  else if (slice_is_any(keyword, "threadIdx blockIdx blockDim gridDim"))
    translate_builtin_index(t, keyword);
  else if (slice_is(keyword, "operator"))
    translate_operator(t, keyword);
  else if (slice_is(keyword, "switch"))
    enter_switch(t, keyword);
  else if (slice_is(keyword, "warpSize"))
    translate_warp_size(t, keyword);
  else if (slice_is(keyword, "register"))
    remove_register(t, keyword);
  else if (slice_is_any(keyword, "asm __asm __asm__")) {
    lexer lex = lexer_at(t, keyword.end);
    translate_asm(t, keyword, &lex);
    return lex.at;
  } else if (slice_is_any(keyword, "__has_include __has_include_next")) {
    lexer lex = lexer_at(t, keyword.end);
    if (accept_token(&lex, "("))
      return translate_path(t, peek_token(lex).text.begin, PATH_MENTIONED);
  }
  return keyword.end;
}
