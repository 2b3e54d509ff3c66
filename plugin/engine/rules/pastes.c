// `prefix` rows: names that the preprocessor builds with `##`.
#include "rule_families.h"
#include "skip.h"
#include "syntax.h"

enum { LONGEST_PREFIX = 32 };

static void require_spellings(translation *t, rule r) {
  bool is_certain = !has_flag(r, ONLY_NVCC);
  t->file.has_cuda |= is_certain;
  require_headers_if(t, text_of(r, COLUMN_TARGET), is_certain ? NULL : &t->file.has_device_code);
}

void follow_paste(translation *t, const char *operator) {
  lookback back = lookback_at(t, operator);
  token piece = previous_token(&back);
  if (piece.kind != TOKEN_WORD || accept_previous(&back, "##") || is_macro_parameter(t, piece.text))
    return;
  slice prefix = piece.text;
  if (slice_length(prefix) > LONGEST_PREFIX)
    prefix.end = prefix.begin + LONGEST_PREFIX;
  for (; slice_length(prefix); prefix.end--) {
    // A prefix ends where a word of the name does: `cu` is none of `current##n`. The words of
    // intrinsics run together.
    if (prefix.end < piece.text.end && is_lower(*prefix.end) && prefix.end[-1] != '_' &&
        !starts_with(prefix, "__"))
      continue;
    rule r = find_rule(&t->book, ROW_PREFIX, prefix, NULL, NULL);
    if (r.row) {
      require_spellings(t, r);
      return;
    }
  }
}

// `JOIN(cuda, Malloc)` and `#define PREFIX cuda` hand a prefix to a paste elsewhere.
void follow_paste_argument(translation *t, slice word) {
  rule r = find_rule(&t->book, ROW_PREFIX, word, NULL, NULL);
  if (!r.row || t->in_condition || is_macro_parameter(t, word))
    return;
  lookback back = lookback_at(t, word.begin);
  lexer lex = lexer_at(t, word.end);
  bool is_whole_body = t->directive.begin && t->directive.begin < word.begin &&
                       peek_previous(back).kind == TOKEN_END && peek_token(lex).kind == TOKEN_END;
  bool is_first_argument = accept_previous(&back, "(") && is_macro_name(previous_token(&back)) &&
                           accept_token(&lex, ",");
  token next = peek_token(lex);
  if (is_whole_body || (is_first_argument && next.kind == TOKEN_WORD &&
                        (is_upper(*next.text.begin) || is_macro_parameter(t, next.text))))
    require_spellings(t, r);
}
