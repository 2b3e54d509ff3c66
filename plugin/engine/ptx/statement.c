#include "statement.h"

enum { MAX_QUALIFIERS = 3, FIRST_OPERAND_CAPACITY = 8 };

typedef struct reader {
  translation *t;
  lexer *lex;
  asm_statement *statement;
  asm_gap **last_gap;
  int operand_capacity;
} reader;

static bool is_asm_keyword(token word) { return token_is_any(word, "asm __asm __asm__"); }

static void add_gap(reader *r, slice text, bool needs_splice) {
  asm_gap *gap = allocate(r->t, sizeof *gap);
  *gap = (asm_gap){NULL, text, r->statement->template_text.length, needs_splice};
  *r->last_gap = gap;
  r->last_gap = &gap->next;
}

// Keeps what stands before the next token, unless that is only blanks.
static void keep_gap(reader *r) {
  slice gap = {r->lex->at, peek_token(*r->lex).text.begin};
  for (const char *p = gap.begin; p < gap.end; p++)
    if (*p != ' ' && *p != '\t') {
      add_gap(r, gap, false);
      return;
    }
}

static token take(reader *r) {
  keep_gap(r);
  return next_token(r->lex);
}

static bool accept(reader *r, const char *text) {
  if (!token_is(peek_token(*r->lex), text))
    return false;
  take(r);
  return true;
}

static void append_byte(reader *r, char c) {
  append_slice(r->t, &r->statement->template_text, (slice){&c, &c + 1});
}

// Keeps the line end at `p`, inside `literal`, and the next line's indentation.
static void keep_line_end(reader *r, slice literal, const char *p) {
  slice gap = {p - (p > literal.begin && p[-1] == '\r'), p + 1};
  while (gap.end < literal.end && is_one_of(*gap.end, " \t"))
    gap.end++;
  add_gap(r, gap, r->statement->in_directive);
}

static char unescape(char c) {
  if (c == 'n')
    return '\n';
  if (is_one_of(c, "trvf"))
    return ' ';
  return is_one_of(c, "\\\"'?") ? c : (char)TEMPLATE_HOLE;
}

// Returns the text between the quotes, or between a raw string's parentheses.
static slice contents_of(slice literal, bool is_raw) {
  const char *open = memchr(literal.begin, is_raw ? '(' : '"', slice_length(literal));
  if (!open)
    return (slice){literal.end, literal.end};
  size_t closing = is_raw ? (size_t)(open - literal.begin) : 1;
  size_t rest = (size_t)(literal.end - open) - 1;
  return (slice){open + 1, open + 1 + (rest > closing ? rest - closing : 0)};
}

static void append_literal(reader *r, slice literal) {
  bool is_raw = *literal.begin == 'R';
  slice text = contents_of(literal, is_raw);
  for (const char *p = text.begin; p < text.end; p++) {
    const char *after = p + 1 + (p + 2 < text.end && p[1] == '\r');
    if (*p == '\\' && after < text.end && *after == '\n') {
      keep_line_end(r, text, p = after);
    } else if (*p == '\\' && !is_raw && p + 1 < text.end) {
      append_byte(r, unescape(*++p));
    } else {
      if (*p == '\n')
        keep_line_end(r, text, p);
      append_byte(r, *p ? *p : (char)TEMPLATE_HOLE);
    }
  }
}

static bool ends_section(token next) { return token_is_any(next, ": :: )"); }

// Returns false at a token that cannot be part of the statement.
static bool read_template(reader *r) {
  size_t depth = 0;
  bool after_hole = false;
  while (depth || !ends_section(peek_token(*r->lex))) {
    token next = take(r);
    if (next.kind == TOKEN_END || is_asm_keyword(next) || token_is(next, ";"))
      return false;
    depth += token_is(next, "(");
    depth -= token_is(next, ")");
    bool is_text = !depth && next.kind == TOKEN_STRING && is_one_of(*next.text.begin, "\"R");
    if (is_text)
      append_literal(r, next.text);
    else if (!after_hole)
      append_byte(r, TEMPLATE_HOLE);
    if (next.kind == TOKEN_DIRECTIVE)
      append_byte(r, '\n');
    after_hole = !is_text;
  }
  return true;
}

static bool read_constraint(reader *r, asm_operand *operand) {
  token literal = take(r);
  if (literal.kind != TOKEN_STRING)
    return false;
  slice text = contents_of(literal.text, false);
  for (; text.begin < text.end && is_one_of(*text.begin, "=+&"); text.begin++)
    operand->is_updated |= *text.begin == '+';
  const char *p = text.begin;
  for (; p < text.end && is_one_of(*p, "0123456789") && operand->tied_to < MAX_ASM_OPERANDS; p++)
    operand->tied_to = (operand->tied_to * 10) + (*p - '0');
  if (p > text.begin && p == text.end)
    operand->kind = '0';
  else if (slice_length(text) == 1)
    operand->kind = *text.begin;
  r->statement->has_ptx_constraint |= is_one_of(operand->kind, "hlf");
  r->statement->has_other_constraint |= !is_one_of(operand->kind, "hrlqfdnC0");
  return true;
}

static bool continues_postfix(token next, bool is_first) {
  return next.kind == TOKEN_WORD || token_is(next, ".") || token_is(next, "->") ||
         token_is(next, "::") || (is_first && token_is(next, "*"));
}

// Reads up to the parenthesis that closes the operand. What lies between the expression's own
// tokens moves with it, so it makes no gaps.
static bool read_expression(reader *r, asm_operand *operand) {
  keep_gap(r);
  operand->is_postfix = true;
  size_t depth = 0, parentheses = 0;
  do {
    token next = next_token(r->lex);
    if (next.kind == TOKEN_END || next.kind == TOKEN_DIRECTIVE || is_asm_keyword(next))
      return false;
    bool is_first = !operand->expression.begin;
    operand->expression =
        (slice){is_first ? next.text.begin : operand->expression.begin, next.text.end};
    if (token_is(next, ")") && !parentheses--)
      return false;
    parentheses += token_is(next, "(");
    if (token_is(next, "(") || token_is(next, "["))
      depth++;
    else if (depth && (token_is(next, ")") || token_is(next, "]")))
      depth--;
    else if (!depth && !continues_postfix(next, is_first))
      operand->is_postfix = false;
    operand->has_comma |= !parentheses && token_is(next, ",");
  } while (parentheses || !token_is(peek_token(*r->lex), ")"));
  return accept(r, ")");
}

static asm_operand *add_operand(reader *r) {
  asm_statement *statement = r->statement;
  if (statement->operand_count == r->operand_capacity) {
    r->operand_capacity = r->operand_capacity ? 2 * r->operand_capacity : FIRST_OPERAND_CAPACITY;
    asm_operand *larger = allocate(r->t, (size_t)r->operand_capacity * sizeof *larger);
    for (int i = 0; i < statement->operand_count; i++)
      larger[i] = statement->operands[i];
    statement->operands = larger;
  }
  return &statement->operands[statement->operand_count++];
}

static bool read_operands(reader *r, bool are_outputs) {
  if (ends_section(peek_token(*r->lex)))
    return true;
  do {
    if (r->statement->operand_count == MAX_ASM_OPERANDS)
      return false;
    asm_operand *operand = add_operand(r);
    operand->is_output = are_outputs;
    if (accept(r, "[")) {
      token name = take(r);
      if (name.kind != TOKEN_WORD || is_asm_keyword(name) || !accept(r, "]"))
        return false;
      operand->name = name.text;
    }
    if (!read_constraint(r, operand) || !accept(r, "(") || !read_expression(r, operand))
      return false;
    // nvcc also takes operands with no comma between them.
  } while (accept(r, ",") || peek_token(*r->lex).kind == TOKEN_STRING);
  return true;
}

// Every translated memory access is a compiler barrier, so the clobbers say nothing more.
static void skip_clobbers(reader *r) {
  while (peek_token(*r->lex).kind == TOKEN_STRING) {
    r->statement->has_other_constraint |= !token_is(take(r), "\"memory\"");
    accept(r, ",");
  }
}

static bool read_sections(reader *r) {
  enum { OUTPUTS = 1, INPUTS, CLOBBERS };
  for (int section = 0; !accept(r, ")");) {
    if (accept(r, "::"))
      section += 2;
    else if (accept(r, ":"))
      section++;
    else
      return false;
    if (section >= CLOBBERS)
      skip_clobbers(r);
    else if (!read_operands(r, section == OUTPUTS))
      return false;
  }
  return true;
}

bool read_asm_statement(translation *t, slice keyword, lexer *lex, asm_statement *statement) {
  *statement = (asm_statement){.head = keyword, .in_directive = lex->in_directive};
  reader r = {t, lex, statement, &statement->gaps, 0};
  for (int count = 0; !accept(&r, "("); count++) {
    token qualifier = take(&r);
    if (qualifier.kind != TOKEN_WORD || count == MAX_QUALIFIERS || is_asm_keyword(qualifier) ||
        token_is(qualifier, "goto"))
      return false;
    statement->head.end = qualifier.text.end;
  }
  statement->is_complete = read_template(&r) && read_sections(&r);
  return true;
}
