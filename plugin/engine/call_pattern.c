#include "call_pattern.h"
#include "skip.h"

slice find_placeholder(slice text, size_t *number) {
  for (const char *p = text.begin; text.end - p > 1; p++) {
    if (*p != '$' || class_of(p[1]) != BYTE_DIGIT)
      continue;
    const char *end = p + 1;
    for (*number = 0; end < text.end && class_of(*end) == BYTE_DIGIT; end++)
      if (*number < MAX_ARGUMENTS)
        *number = *number * 10 + (size_t)(*end - '0');
    return (slice){p, end};
  }
  return (slice){text.end, text.end};
}

static const char *add_argument(call_pattern *pattern, slice text) {
  if (!text.begin)
    return "an argument is empty";
  if (pattern->has_rest)
    return "'$N...' must be the last argument";
  size_t number = 0;
  for (slice rest = text, found; slice_length(found = find_placeholder(rest, &number));) {
    if (number >= MAX_ARGUMENTS)
      return "an argument's number is too high";
    rest.begin = found.end;
    if (starts_with(rest, "...")) {
      pattern->has_rest = true;
      pattern->rest = number;
      if (number > pattern->required)
        pattern->required = number;
      return found.begin == text.begin && slice_is(rest, "...") ? NULL : "'$N...' must stand alone";
    }
    if (number >= pattern->required)
      pattern->required = number + 1;
  }
  if (pattern->count == MAX_ARGUMENTS)
    return "there are too many arguments";
  pattern->arguments[pattern->count++] = text;
  return NULL;
}

static const char *parse_arguments(lexer *lex, call_pattern *pattern) {
  if (accept_token(lex, ")"))
    return NULL;
  slice argument = {0};
  for (int depth = 0;;) {
    token t = next_token(lex);
    if (t.kind == TOKEN_END)
      return "a ')' is missing";
    if (depth == 0 && token_is_any(t, ", )")) {
      const char *problem = add_argument(pattern, argument);
      if (problem || token_is(t, ")"))
        return problem;
      argument = (slice){0};
      continue;
    }
    depth += token_is_any(t, "( [ {") - token_is_any(t, ") ] }");
    argument = (slice){argument.begin ? argument.begin : t.text.begin, t.text.end};
  }
}

const char *parse_call_pattern(slice text, call_pattern *pattern) {
  const char *open = memchr(text.begin, '(', slice_length(text));
  size_t number = 0;
  if (!open || class_of(*text.begin) != BYTE_LETTER ||
      slice_length(find_placeholder((slice){text.begin, open}, &number)))
    return "the text must be a name and its arguments in parentheses";
  *pattern = (call_pattern){.callee = {text.begin, open}};
  lexer lex = {open + 1, text.end, true};
  const char *problem = parse_arguments(&lex, pattern);
  return problem || next_token(&lex).kind == TOKEN_END ? problem : "there is text after the ')'";
}
