#include "operands.h"

#include "registers.h"

#include <limits.h>

enum { MAX_VECTOR_LENGTH = 8, FLOAT_DIGITS = 8, DOUBLE_DIGITS = 16, MAX_LITERAL_LENGTH = 128 };

// Returns the index of the operand that `%0` or `%[name]` stands for, or -1.
static int find_operand(const asm_statement *statement, slice reference) {
  slice text = {reference.begin + 1, reference.end};
  unsigned long long index = MAX_ASM_OPERANDS;
  if (*text.begin != '[')
    parse_integer(text, &index);
  else if (slice_length(text) > 2 && text.end[-1] == ']')
    for (int i = 0; i < statement->operand_count; i++)
      if (statement->operands[i].name.begin &&
          slices_equal(statement->operands[i].name, (slice){text.begin + 1, text.end - 1}))
        index = (unsigned)i;
  if (index >= (unsigned)statement->operand_count)
    return -1;
  const asm_operand *operand = &statement->operands[index];
  return operand->kind == '0' ? operand->tied_to : (int)index;
}

static const char *refuse_name(ptx_parser *p, slice name) {
  if (slice_length(name) <= MAX_LITERAL_LENGTH &&
      !memchr(name.begin, TEMPLATE_HOLE, slice_length(name)))
    refuse(p, format_text(p->t,
                          "'%.*s' is neither declared in this statement nor a supported special "
                          "register",
                          SLICE_ARGS(name)));
  return NULL;
}

static const char *read_special_register(ptx_parser *p, slice name) {
  const special_register *special = find_special_register(name);
  if (!special)
    return refuse_name(p, name);
  if (options_of(p->t)->native_warps && strstr(special->name, "lanemask")) {
    refuse(p, "its 32-bit mask cannot describe a wave under 'warp=native'");
    return NULL;
  }
  add_need(p, "special", special);
  return format_text(p->t, "%s%s()", p->scope, special->function);
}

// Returns the C++ that reads an operand or a register, or NULL.
static const char *read_name(ptx_parser *p, ptx_token name, ptx_operand *operand) {
  if (name.kind == PTX_OPERAND) {
    int index = find_operand(p->statement, name.text);
    if (index < 0)
      return NULL;
    p->uses[index].reads++;
    return p->uses[index].as_source;
  }
  if (name.kind != PTX_WORD)
    return NULL;
  if (slice_is(name.text, "WARP_SZ"))
    return options_of(p->t)->native_warps ? "warpSize" : "32";
  const char *local = find_register(p, name.text, &operand->is_predicate);
  operand->is_special = !local;
  return local ? local : read_special_register(p, name.text);
}

static bool has_only(slice text, const char *bytes) {
  for (const char *c = text.begin; c < text.end; c++)
    if (!is_one_of(*c, bytes))
      return false;
  return true;
}

// 0f3F800000 and 0d3FF0000000000000 are both 1.0. ptxas narrows the second for a float's
// instruction, but gives a double's instruction the bits of the first as they are.
static const char *spell_float_bits(ptx_parser *p, slice literal, bool wants_double) {
  bool is_double = is_one_of(literal.begin[1], "dD");
  slice digits = {literal.begin + 2, literal.end};
  if (slice_length(digits) != (is_double ? DOUBLE_DIGITS : FLOAT_DIGITS) ||
      !has_only(digits, "0123456789abcdefABCDEF"))
    return NULL;
  if (is_double && !wants_double)
    return format_text(p->t, "float(%sas<double>(0x%.*sU))", p->scope, SLICE_ARGS(digits));
  return format_text(p->t, "0x%.*sU", SLICE_ARGS(digits));
}

// Parses a floating-point literal with its sign, or returns NULL and consumes nothing.
static const char *parse_float(ptx_parser *p, const ptx_type *type) {
  slice rest = p->rest;
  const char *sign = accept_ptx_token(&rest, "-") ? "-" : "";
  ptx_token number = next_ptx_token(&rest);
  unsigned long long integer = 0;
  if (number.kind != PTX_NUMBER || !type || type->bits < 32 || parse_integer(number.text, &integer))
    return NULL;
  const char *text = NULL;
  bool wants_double = type->bits == 64;
  if (slice_length(number.text) > 1 && is_one_of(number.text.begin[1], "fFdD"))
    text = *sign ? NULL : spell_float_bits(p, number.text, wants_double);
  else if (has_only(number.text, "0123456789.eE+-") && !has_only(number.text, "0123456789"))
    // PTX reads a decimal as a double, and only then narrows it.
    text =
        format_text(p->t, wants_double ? "%s%.*s" : "float(%s%.*s)", sign, SLICE_ARGS(number.text));
  if (text)
    p->rest = rest;
  return text;
}

static bool is_binary_operator(ptx_token next) {
  return next.kind == PTX_PUNCTUATOR &&
         (is_one_of(*next.text.begin, "+-*/&|^") || slice_length(next.text) == 2);
}

// PTX computes constants in 64 bits, so only a small number on its own goes without a suffix.
static bool append_integer(ptx_parser *p, text_buffer *out, slice literal, bool is_alone) {
  unsigned long long value = 0;
  if (!parse_integer(literal, &value))
    return false;
  bool is_unsigned = value > LLONG_MAX || literal.end[-1] == 'U';
  bool is_decimal = *literal.begin != '0' || slice_length(literal) == 1;
  const char *suffix = is_unsigned ? "ULL" : "LL";
  append_format(p->t, out, is_decimal ? "%llu%s" : "0x%llx%s", value,
                is_alone && value <= INT_MAX ? "" : suffix);
  return true;
}

static bool append_term(ptx_parser *p, text_buffer *out, ptx_operand *operand) {
  ptx_token term = next_ptx_token(&p->rest);
  bool is_last = !is_binary_operator(peek_ptx_token(p->rest));
  if (term.kind == PTX_NUMBER)
    return append_integer(p, out, term.text,
                          is_last && (!out->length || strcmp(out->data, "-") == 0));
  const char *name = read_name(p, term, operand);
  if (name && is_last && !out->length)
    append_format(p->t, out, "%s", name);
  else if (name)
    append_format(p->t, out, "%sas<int64_t>(%s)", p->scope, name);
  return name;
}

// Integer expressions have C's syntax, so they are checked and copied.
static const char *parse_expression(ptx_parser *p, ptx_operand *operand) {
  text_buffer out = {0};
  for (size_t depth = 0;;) {
    ptx_token next;
    while (next = peek_ptx_token(p->rest),
           next.kind == PTX_PUNCTUATOR && is_one_of(*next.text.begin, "(-~")) {
      bool doubles_minus = out.length && out.data[out.length - 1] == '-';
      append_format(p->t, &out, "%s%c", doubles_minus ? " " : "", *next.text.begin);
      depth += *next.text.begin == '(';
      next_ptx_token(&p->rest);
    }
    if (!append_term(p, &out, operand))
      return NULL;
    for (; depth && accept_ptx_token(&p->rest, ")"); depth--)
      append_format(p->t, &out, ")");
    if (!is_binary_operator(peek_ptx_token(p->rest)))
      return depth ? NULL : out.data;
    slice sign = next_ptx_token(&p->rest).text;
    append_format(p->t, &out, " %.*s ", SLICE_ARGS(sign));
  }
}

static const char *parse_value(ptx_parser *p, const ptx_type *type, ptx_operand *operand) {
  if (accept_ptx_token(&p->rest, "!")) {
    const char *name = read_name(p, next_ptx_token(&p->rest), operand);
    return name ? format_text(p->t, "!%sas<bool>(%s)", p->scope, name) : NULL;
  }
  const char *literal = parse_float(p, type);
  return literal ? literal : parse_expression(p, operand);
}

static const char *parse_target(ptx_parser *p, const ptx_type *type, ptx_operand *operand) {
  (void)type;
  ptx_token name = next_ptx_token(&p->rest);
  if (slice_is(name.text, "_"))
    return format_text(p->t, "%sreg()", p->scope);
  if (name.kind == PTX_WORD) {
    const char *local = find_register(p, name.text, &operand->is_predicate);
    return local ? local : refuse_name(p, name.text);
  }
  int index = name.kind == PTX_OPERAND ? find_operand(p->statement, name.text) : -1;
  if (index < 0)
    return NULL;
  p->uses[index].writes++;
  p->needs_block |= !p->statement->operands[index].is_output;
  return p->uses[index].as_destination;
}

typedef const char *element_parser(ptx_parser *p, const ptx_type *type, ptx_operand *operand);

static bool parse_elements(ptx_parser *p, const ptx_type *type, ptx_operand *operand,
                           element_parser *parse_element) {
  bool is_vector = accept_ptx_token(&p->rest, "{");
  text_buffer out = {0};
  do {
    const char *element = parse_element(p, type, operand);
    if (!element || operand->count == MAX_VECTOR_LENGTH)
      return false;
    append_format(p->t, &out, "%s%s", operand->count++ ? ", " : "", element);
  } while (accept_ptx_token(&p->rest, is_vector ? "," : "|"));
  operand->text = out.data;
  if (operand->count > 1)
    operand->shape = is_vector ? SHAPE_VECTOR : SHAPE_PAIR;
  return is_vector ? accept_ptx_token(&p->rest, "}") : operand->count <= 2;
}

bool parse_source(ptx_parser *p, const ptx_type *type, ptx_operand *operand) {
  *operand = (ptx_operand){0};
  if (!accept_ptx_token(&p->rest, "["))
    return parse_elements(p, type, operand, parse_value);
  operand->shape = SHAPE_ADDRESS;
  operand->text = parse_expression(p, operand);
  return operand->text && accept_ptx_token(&p->rest, "]");
}

bool parse_destination(ptx_parser *p, ptx_operand *operand) {
  *operand = (ptx_operand){0};
  return parse_elements(p, NULL, operand, parse_target);
}
