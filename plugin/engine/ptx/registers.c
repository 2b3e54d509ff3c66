#include "registers.h"

enum { MAX_REGISTER_RANGE = 4096, MAX_REGISTER_NAME = 128, FIRST_REGISTER_CAPACITY = 4 };

static unsigned digit_value(char c) {
  static const char digits[] = "0123456789abcdef";
  const char *found = is_one_of(c, "ABCDEF") ? digits + 10 + (c - 'A') : strchr(digits, c);
  return found ? (unsigned)(found - digits) : sizeof digits;
}

static bool parse_digits(slice text, unsigned base, unsigned long long *value) {
  *value = 0;
  for (const char *c = text.begin; c < text.end; c++)
    if (digit_value(*c) >= base || __builtin_mul_overflow(*value, base, value) ||
        __builtin_add_overflow(*value, digit_value(*c), value))
      return false;
  return text.begin < text.end;
}

bool parse_integer(slice text, unsigned long long *value) {
  if (slice_length(text) > 1 && text.end[-1] == 'U')
    text.end--;
  if (slice_length(text) < 2 || *text.begin != '0')
    return parse_digits(text, 10, value);
  slice digits = {text.begin + 2, text.end};
  if (is_one_of(text.begin[1], "xX"))
    return parse_digits(digits, 16, value);
  return is_one_of(text.begin[1], "bB") ? parse_digits(digits, 2, value)
                                        : parse_digits(text, 8, value);
}

static local_register *add_register(ptx_parser *p) {
  if (p->register_count == p->register_capacity) {
    p->register_capacity = p->register_count ? 2 * p->register_count : FIRST_REGISTER_CAPACITY;
    local_register *larger = allocate(p->t, (size_t)p->register_capacity * sizeof *larger);
    for (int i = 0; i < p->register_count; i++)
      larger[i] = p->registers[i];
    p->registers = larger;
  }
  return &p->registers[p->register_count++];
}

// `t`, `%t`, `t<2>` and `%t<2>` are four different names, and none may hide the program's own.
static const char *spell_register(ptx_parser *p, slice name, bool is_range) {
  bool has_percent = *name.begin == '%';
  name.begin += has_percent;
  return format_text(p->t, "ptx%s%s_%.*s", has_percent ? "r" : "", is_range ? "s" : "",
                     SLICE_ARGS(name));
}

static bool is_register_name(ptx_token name) {
  for (const char *c = name.text.begin; c < name.text.end; c++)
    if (is_one_of(*c, ".:") || *c == TEMPLATE_HOLE)
      return false;
  return name.kind == PTX_WORD && slice_length(name.text) <= MAX_REGISTER_NAME;
}

static bool declare_register(ptx_parser *p, const ptx_type *type, text_buffer *out) {
  ptx_token name = next_ptx_token(&p->rest);
  unsigned long long count = 0;
  if (!is_register_name(name))
    return false;
  if (accept_ptx_token(&p->rest, "<") && !(parse_integer(next_ptx_token(&p->rest).text, &count) &&
                                           count && accept_ptx_token(&p->rest, ">")))
    return false;
  if (p->register_count == MAX_REGISTERS || count > MAX_REGISTER_RANGE)
    return refuse(p, "it declares too many registers");
  const char *spelling = spell_register(p, name.text, count);
  *add_register(p) =
      (local_register){name.text, spelling, count, p->depth, type->class == CLASS_PREDICATE};
  append_format(p->t, out, count ? "%s[%llu]" : "%s", spelling, count);
  return true;
}

const char *declare_registers(ptx_parser *p, const ptx_type *type) {
  text_buffer out = {0};
  append_format(p->t, &out, "%sreg ", p->scope);
  while (declare_register(p, type, &out)) {
    if (!accept_ptx_token(&p->rest, ","))
      return out.data;
    append_format(p->t, &out, ", ");
  }
  return NULL;
}

void close_register_scope(ptx_parser *p) {
  while (p->register_count && p->registers[p->register_count - 1].depth == p->depth)
    p->register_count--;
}

const char *find_register(const ptx_parser *p, slice name, bool *is_predicate) {
  if (slice_length(name) > MAX_REGISTER_NAME)
    return NULL;
  for (int i = p->register_count; i--;) {
    const local_register *candidate = &p->registers[i];
    size_t length = slice_length(candidate->name);
    if (length > slice_length(name) || memcmp(name.begin, candidate->name.begin, length) != 0)
      continue;
    *is_predicate = candidate->is_predicate;
    slice suffix = {name.begin + length, name.end};
    unsigned long long index = 0;
    if (!candidate->count && !slice_length(suffix))
      return candidate->spelling;
    if (parse_digits(suffix, 10, &index) && index < candidate->count)
      return format_text(p->t, "%s[%llu]", candidate->spelling, index);
  }
  return NULL;
}
