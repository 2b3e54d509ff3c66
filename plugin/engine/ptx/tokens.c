#include "tokens.h"

#include "table.h"

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool is_word_byte(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || is_one_of(c, "_$.") ||
         c == TEMPLATE_HOLE;
}

static bool is_pair(const char *p, const char *end, const char *pair) {
  return end - p >= 2 && p[0] == pair[0] && p[1] == pair[1];
}

static const char *skip_blanks(const char *p, const char *end) {
  while (p < end) {
    if (is_pair(p, end, "//")) {
      while (p < end && *p != '\n')
        p++;
    } else if (is_pair(p, end, "/*")) {
      for (p += 2; p < end && !is_pair(p, end, "*/");)
        p++;
      p = p < end ? p + 2 : end;
    } else if (is_one_of(*p, " \t\r\n\v\f")) {
      p++;
    } else {
      break;
    }
  }
  return p;
}

static const char *skip_word(const char *p, const char *end) {
  while (p < end && (is_word_byte(*p) || is_pair(p, end, "::")))
    p += *p == ':' ? 2 : 1;
  return p;
}

// Only a decimal number has an exponent: 0x1e-2 and 0d3FE0000000000E-1 are differences.
static const char *skip_number(const char *begin, const char *end) {
  const char *p = skip_word(begin, end);
  bool has_base = p - begin > 1 && is_one_of(begin[1], "xXfFdD");
  if (!has_base && p < end && is_one_of(p[-1], "eE") && is_one_of(*p, "+-"))
    return skip_word(p + 1, end);
  return p;
}

static ptx_token scan_percent(const char *begin, const char *end) {
  begin += is_pair(begin, end, "%%");
  const char *p = begin + 1;
  if (p < end && *p == '[') {
    p = skip_word(p + 1, end);
    return (ptx_token){PTX_OPERAND, {begin, p + (p < end && *p == ']')}};
  }
  if (p == end || !is_word_byte(*p))
    return (ptx_token){PTX_PUNCTUATOR, {begin, p}};
  if (!is_digit(*p))
    return (ptx_token){PTX_WORD, {begin, skip_word(p, end)}};
  while (p < end && is_digit(*p))
    p++;
  return (ptx_token){PTX_OPERAND, {begin, p}};
}

static ptx_token scan_token(const char *p, const char *end) {
  if (p == end)
    return (ptx_token){PTX_END, {p, p}};
  if (*p == '%')
    return scan_percent(p, end);
  if (is_digit(*p) || (*p == '.' && p + 1 < end && is_digit(p[1])))
    return (ptx_token){PTX_NUMBER, {p, skip_number(p, end)}};
  if (is_word_byte(*p))
    return (ptx_token){PTX_WORD, {p, skip_word(p, end)}};
  bool is_shift = is_pair(p, end, "<<") || is_pair(p, end, ">>");
  return (ptx_token){PTX_PUNCTUATOR, {p, p + 1 + is_shift}};
}

ptx_token next_ptx_token(slice *rest) {
  ptx_token next = scan_token(skip_blanks(rest->begin, rest->end), rest->end);
  rest->begin = next.text.end;
  return next;
}

bool accept_ptx_token(slice *rest, const char *text) {
  slice ahead = *rest;
  if (!slice_is(next_ptx_token(&ahead).text, text))
    return false;
  *rest = ahead;
  return true;
}

slice next_name_part(slice *name) {
  const char *dot = memchr(name->begin, '.', slice_length(*name));
  slice part = {name->begin, dot ? dot : name->end};
  name->begin = dot ? dot + 1 : name->end;
  return part;
}

static bool is_ptx_name(slice name, slice rest) {
  slice parts = name;
  slice opcode = next_name_part(&parts);
  if (slice_is(opcode, ""))
    return is_ptx_directive(next_name_part(&parts));
  if (slice_is(parts, "")) // PowerPC has a `trap` too, but ends it with the line.
    return is_bare_ptx_opcode(name) && slice_is(peek_ptx_token(rest).text, ";");
  if (is_ptx_only_opcode(opcode))
    return true;
  int types = 0;
  bool has_hole = memchr(parts.begin, TEMPLATE_HOLE, slice_length(parts));
  while (parts.begin < parts.end) {
    slice part = next_name_part(&parts);
    if (is_ptx_only_part(part))
      return true;
    types += find_type(part) != NULL;
  }
  // Arm's vector instructions, such as vcvt.f32.s32, have up to two of the same types.
  if (*opcode.begin == 'v')
    return types > 2;
  return types > 0 || (has_hole && is_memory_opcode(opcode));
}

slice find_ptx_name(slice template_text) {
  slice rest = template_text;
  bool at_start = true;
  for (ptx_token next; (next = next_ptx_token(&rest)).kind != PTX_END;) {
    if (at_start && slice_is(next.text, "@")) {
      accept_ptx_token(&rest, "!");
      next_ptx_token(&rest);
    } else if (at_start && next.kind == PTX_WORD && is_ptx_name(next.text, rest)) {
      return next.text;
    } else {
      at_start = is_one_of(*next.text.begin, ";{}:") || *next.text.begin == TEMPLATE_HOLE;
    }
  }
  return rest;
}
