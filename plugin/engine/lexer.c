#include "skip.h"

bool slice_is_any(slice s, const char *words) {
  for (const char *word = words;; word++) {
    const char *p = s.begin;
    for (; *word && *word != ' ' && p < s.end && *p == *word; p++)
      word++;
    if (p == s.end && (!*word || *word == ' '))
      return true;
    while (*word && *word != ' ')
      word++;
    if (!*word)
      return false;
  }
}

bool slice_contains(slice s, const char *text) {
  return memmem(s.begin, slice_length(s), text, strlen(text));
}

// Moves to the next token, and says whether a line ended on the way.
static bool skip_space(lexer *lex) {
  bool new_line = false;
  while (lex->at < lex->end) {
    const char *p = lex->at;
    if (is_blank(*p)) {
      lex->at++;
    } else if (is_line_end(*p) && !lex->in_directive) {
      lex->at++;
      new_line = true;
    } else {
      const char *after = *p == '/' ? skip_comment(p, lex->end) : skip_splice(p, lex->end);
      if (after == p)
        break;
      lex->at = after ? after : lex->end;
    }
  }
  return new_line;
}

static token_kind literal_kind(char quote) { return quote == '"' ? TOKEN_STRING : TOKEN_CHARACTER; }

static token read_word(const char *p, const char *end) {
  slice word = {p, skip_spliced_word(p, end)};
  const char *after = skip_prefixed_literal(word, end);
  if (after == word.end)
    return (token){TOKEN_WORD, word};
  return (token){literal_kind(*word.end), {p, after ? after : end}};
}

static const char *skip_punctuator(const char *p, const char *end) {
  if (end - p < 2)
    return end;
  if (p[0] == '.')
    return starts_with((slice){p, end}, "...") ? p + 3 : p + 1;
  bool doubled = p[0] == p[1] && (*p == ':' || *p == '#' || *p == '&' || *p == '|');
  return doubled || (p[0] == '-' && p[1] == '>') ? p + 2 : p + 1;
}

static token read_token(const char *p, const char *end) {
  if (p == end || is_line_end(*p))
    return (token){TOKEN_END, {p, p}};
  if (class_of(*p) == BYTE_LETTER)
    return read_word(p, end);
  if (class_of(*p) == BYTE_DIGIT || (*p == '.' && p + 1 < end && class_of(p[1]) == BYTE_DIGIT))
    return (token){TOKEN_NUMBER, {p, skip_number(p, end)}};
  if (class_of(*p) == BYTE_QUOTE)
    return (token){literal_kind(*p), {p, skip_quoted(p, end)}};
  return (token){TOKEN_PUNCTUATOR, {p, skip_punctuator(p, end)}};
}

const char *find_directive_end(const char *p, const char *end) {
  for (lexer lex = {p, end, true};;) {
    skip_space(&lex);
    token t = read_token(lex.at, end);
    if (t.kind == TOKEN_END)
      return lex.at;
    lex.at = t.text.end;
  }
}

token next_token(lexer *lex) {
  bool new_line = skip_space(lex);
  const char *p = lex->at;
  token t = new_line && p < lex->end && *p == '#'
                ? (token){TOKEN_DIRECTIVE, {p, find_directive_end(p, lex->end)}}
                : read_token(p, lex->end);
  lex->at = t.text.end;
  return t;
}
