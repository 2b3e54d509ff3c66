#include "layout.h"

#define QUALIFIED "hiplift::ptx::"

typedef struct writer {
  translation *t;
  text_buffer out;
  const asm_gap *gap; // The first that is not yet written.
} writer;

static ptx_parser start_parser(translation *t, const asm_statement *statement, const char *scope) {
  operand_use *uses = allocate(t, (size_t)(statement->operand_count + 1) * sizeof *uses);
  return (ptx_parser){.t = t, .statement = statement, .uses = uses, .scope = scope};
}

bool parse_as_block(translation *t, const asm_statement *statement, ptx_parser *block) {
  *block = start_parser(t, statement, "ptx::");
  for (int i = 0; i < statement->operand_count; i++)
    block->uses[i].as_source = block->uses[i].as_destination = format_text(t, "ptx_%d", i);
  return parse_template(block);
}

// Says whether an expression such as `sum.x` can be written twice, or late, with the same effect.
// In a macro's body a name may be a parameter, and so anything.
static bool is_plain_name(const asm_statement *statement, const asm_operand *operand) {
  slice text = operand->expression;
  for (const char *c = text.begin; c < text.end; c++)
    if (is_one_of(*c, "([*>:/\n"))
      return false;
  return operand->is_postfix && !statement->in_directive;
}

static const char *spell_source(translation *t, const asm_operand *operand, const char *text) {
  return operand->has_comma ? format_text(t, "(%s)", text) : text;
}

static const char *spell_destination(translation *t, const asm_statement *statement,
                                     const asm_operand *operand, const char *text) {
  return operand->is_postfix && !statement->in_directive ? text : format_text(t, "(%s)", text);
}

static bool fits_one_call(const ptx_parser *block) {
  const asm_statement *statement = block->statement;
  for (int i = 0; i < statement->operand_count; i++) {
    const asm_operand *operand = &statement->operands[i];
    const operand_use *use = &block->uses[i];
    bool may_repeat = operand->is_updated && is_plain_name(statement, operand);
    if (use->writes != operand->is_output || (use->reads != !operand->is_output && !may_repeat))
      return false;
  }
  return block->lines && !block->needs_block;
}

static void trim_blanks(writer *w) {
  while (w->out.length && is_one_of(w->out.data[w->out.length - 1], " \t"))
    w->out.data[--w->out.length] = '\0';
}

// Writes the comments and line ends that stood before `offset` in the template.
static void write_gaps(writer *w, size_t offset) {
  for (; w->gap && w->gap->offset <= offset; w->gap = w->gap->next) {
    trim_blanks(w);
    append_format(w->t, &w->out, "%s", w->gap->needs_splice ? " \\" : "");
    append_slice(w->t, &w->out, w->gap->text);
  }
}

static void write_piece(writer *w, const char *text) {
  bool follows_blank = is_one_of(w->out.data[w->out.length - 1], " \t\n");
  append_format(w->t, &w->out, "%s%s", follows_blank ? "" : " ", text);
}

static void write_call(writer *w, const asm_statement *statement, bool has_semicolon) {
  ptx_parser call = start_parser(w->t, statement, QUALIFIED);
  call.is_bare = true;
  for (int i = 0; i < statement->operand_count; i++) {
    const asm_operand *operand = &statement->operands[i];
    const char *text = translate_range(w->t, operand->expression);
    call.uses[i].as_source = spell_source(w->t, operand, text);
    call.uses[i].as_destination = spell_destination(w->t, statement, operand, text);
  }
  parse_template(&call);
  slice text = slice_of(call.lines->text);
  text.end -= !has_semicolon;
  append_slice(w->t, &w->out, text);
  write_gaps(w, (size_t)-1);
  trim_blanks(w);
}

// Gives each operand a variable, and returns the assignments that store the outputs. An output's
// address is taken before any is stored, unless its name alone says where it is.
static const char *write_variables(writer *w, const asm_statement *statement) {
  text_buffer variables = {0}, ties = {0}, stores = {0};
  append_format(w->t, &stores, "%s", "");
  for (int i = 0; i < statement->operand_count; i++) {
    const asm_operand *operand = &statement->operands[i];
    const char *text = spell_source(w->t, operand, translate_range(w->t, operand->expression));
    if (operand->is_output && !is_plain_name(statement, operand)) {
      write_piece(w, format_text(w->t, "auto &ptxout_%d = %s;", i, text));
      text = format_text(w->t, "ptxout_%d", i);
    }
    if (operand->kind == '0') {
      append_format(w->t, &ties, "%sptx_%d = %s;", ties.length ? " " : "", operand->tied_to, text);
      continue;
    }
    append_format(w->t, &variables, "%sptx_%d", variables.length ? ", " : QUALIFIED "reg ", i);
    if (!operand->is_output || operand->is_updated)
      append_format(w->t, &variables, " = %s", text);
    if (operand->is_output)
      append_format(w->t, &stores, "%s = ptx_%d; ", text, i);
  }
  if (variables.length)
    write_piece(w, format_text(w->t, "%s;", variables.data));
  if (ties.length)
    write_piece(w, ties.data);
  return stores.data;
}

// A statement expression, unlike `do {} while (0)`, keeps its commas inside a macro's argument.
static void write_block(writer *w, const ptx_parser *block, bool has_semicolon) {
  append_format(w->t, &w->out, "__extension__({");
  const char *stores = write_variables(w, block->statement);
  if (block->lines)
    write_piece(w, "{ namespace ptx = hiplift::ptx;");
  else
    write_piece(w, QUALIFIED "keep_order();");
  for (const ptx_line *line = block->lines; line; line = line->next) {
    write_gaps(w, line->offset);
    write_piece(w, line->text);
  }
  write_gaps(w, (size_t)-1);
  write_piece(
      w, format_text(w->t, "%s%s})%s", block->lines ? "} " : "", stores, has_semicolon ? ";" : ""));
}

const char *lay_out_statement(const ptx_parser *block, bool has_semicolon) {
  writer w = {block->t, {0}, block->statement->gaps};
  if (fits_one_call(block))
    write_call(&w, block->statement, has_semicolon);
  else
    write_block(&w, block, has_semicolon);
  return w.out.data;
}
