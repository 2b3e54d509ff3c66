#include "ptx.h"

#include "layout.h"

enum { MAX_SHOWN_NAME = 100 };

static bool has_hole(const asm_statement *statement) {
  slice text = template_of(statement);
  return memchr(text.begin, TEMPLATE_HOLE, slice_length(text));
}

// A scope that one statement opens and a later one closes.
static bool is_lone_brace(slice text) {
  return (accept_ptx_token(&text, "{") || accept_ptx_token(&text, "}")) &&
         peek_ptx_token(text).kind == PTX_END;
}

static bool holds_ptx(translation *t, const asm_statement *statement, slice ptx_name) {
  slice text = template_of(statement);
  // Without a semicolon or an operand, this is a declaration's label.
  if (slice_length(ptx_name))
    return statement->operand_count || has_hole(statement) ||
           memchr(text.begin, ';', slice_length(text));
  if (statement->has_other_constraint)
    return false;
  bool says_nothing = has_hole(statement) || peek_ptx_token(text).kind == PTX_END;
  // For an AMD GPU, "r" is a register that all lanes share.
  return is_lone_brace(text) ||
         (says_nothing &&
          (statement->has_ptx_constraint ||
           (statement->operand_count && is_in_device_function(t, statement->head.begin))));
}

// Returns a name for a message, with "..." for what a macro supplies.
static const char *show_name(translation *t, slice name) {
  text_buffer shown = {0};
  for (const char *c = name.begin; c < name.end && shown.length < MAX_SHOWN_NAME; c++)
    append_slice(t, &shown, *c >= ' ' && *c <= '~' ? (slice){c, c + 1} : slice_of("..."));
  return shown.data ? shown.data : "...";
}

static const char *find_statement_problem(const asm_statement *statement) {
  if (has_hole(statement))
    return "macros or conditionals build its text";
  if (!statement->is_complete)
    return statement->operand_count == MAX_ASM_OPERANDS
               ? "it has too many operands"
               : "macros or conditionals build its operands";
  for (int i = 0; i < statement->operand_count; i++) {
    const asm_operand *operand = &statement->operands[i];
    bool is_tied = operand->kind == '0' && !operand->is_output && operand->tied_to < i &&
                   statement->operands[operand->tied_to].is_output;
    if (!is_tied && !is_one_of(operand->kind, "hrlfdni"))
      return "an operand's constraint is not supported";
  }
  return NULL;
}

// Only the keyword goes, so that the PTX stays for whoever ports it.
static void refuse_statement(translation *t, const asm_statement *statement, slice instruction,
                             const char *problem) {
  const char *name = show_name(t, instruction);
  slice opcode = *name == '.' ? instruction : next_name_part(&instruction);
  const char *subject = show_name(t, opcode);
  report(t, statement->head, HIPLIFT_BLOCKER, "ptx", subject,
         "inline PTX '%s' is not translated, because %s; write it in C++, or give it a branch for "
         "HIP",
         name, problem);
  count_use(t, statement->head.begin, "asm", NULL, "ptx", "device");
  require_header(t, "hiplift/ptx/untranslated.h");
  replace(t, statement->head, "hiplift_untranslated_ptx() HIPLIFT_OMIT");
}

static void meet_needs(translation *t, const ptx_parser *block) {
  if (!block->needs)
    require_header(t, "hiplift/ptx/register.h");
  for (const ptx_need *need = block->needs; need; need = need->next) {
    require_header(t, format_text(t, "hiplift/ptx/%s.h", need->header));
    if (need->special && *need->special->difference)
      report(t, block->statement->head, HIPLIFT_WARNING, "lossy", need->special->name,
             "'%s' differs on AMD GPUs: %s", need->special->name, need->special->difference);
  }
}

void translate_asm(translation *t, slice keyword, lexer *lex) {
  lexer after = *lex;
  asm_statement statement;
  if (!read_asm_statement(t, keyword, &after, &statement))
    return;
  slice name = find_ptx_name(template_of(&statement));
  if (!holds_ptx(t, &statement, name))
    return;
  ptx_parser block = {.problem = find_statement_problem(&statement)};
  if (block.problem || !parse_as_block(t, &statement, &block)) {
    if (slice_length(block.instruction))
      name = block.instruction;
    else if (!slice_length(name))
      name = peek_ptx_token(template_of(&statement)).text;
    refuse_statement(t, &statement, name, block.problem);
    lex->at = statement.head.end;
    return;
  }
  count_use(t, keyword.begin, "asm", "hiplift::ptx", "ptx", "device");
  meet_needs(t, &block);
  bool has_semicolon = after.at < after.end && *after.at == ';';
  after.at += has_semicolon;
  replace(t, (slice){keyword.begin, after.at}, lay_out_statement(&block, has_semicolon));
  *lex = after;
}
