// The C++ side of an `asm` statement: its template, its operands and the lines that it spans.
#ifndef HIPLIFT_ENGINE_PTX_STATEMENT_H
#define HIPLIFT_ENGINE_PTX_STATEMENT_H

#include "../translation.h"

enum {
  MAX_ASM_OPERANDS = 256,
  // Stands in the template for text that only the preprocessor knows.
  TEMPLATE_HOLE = '\1',
};

typedef struct asm_operand {
  slice name; // From `[name]`, or empty.
  slice expression;
  char kind;   // The constraint's letter, or '0' if it names an output.
  int tied_to; // That output.
  bool is_output, is_updated;
  bool is_postfix; // It needs no parentheses before `=`.
  bool has_comma;  // It needs parentheses as an argument.
} asm_operand;

// A comment or a line end inside the statement, with the blanks around it.
typedef struct asm_gap {
  struct asm_gap *next;
  slice text;
  size_t offset; // How much of the template comes before it.
  bool needs_splice;
} asm_gap;

typedef struct asm_statement {
  slice head; // The keyword and its qualifiers.
  text_buffer template_text;
  asm_operand *operands;
  int operand_count;
  asm_gap *gaps;
  bool in_directive;
  bool has_ptx_constraint;   // One that hosts hardly use, and that Clang rejects for AMD GPUs.
  bool has_other_constraint; // One that nvcc rejects.
  bool is_complete;          // It was understood up to its closing parenthesis.
} asm_statement;

// Reads as much as it can of the statement that `keyword` begins, and never past the next such
// keyword. Returns false if no parenthesis opens it.
bool read_asm_statement(translation *t, slice keyword, lexer *lex, asm_statement *statement);

static inline slice template_of(const asm_statement *statement) {
  const text_buffer *text = &statement->template_text;
  return text->data ? (slice){text->data, text->data + text->length} : slice_of("");
}

static inline bool is_one_of(char c, const char *set) { return c && strchr(set, c); }

#endif
