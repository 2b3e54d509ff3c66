// The state of one template's translation, shared by the parsers of its statements and operands.
#ifndef HIPLIFT_ENGINE_PTX_PARSER_H
#define HIPLIFT_ENGINE_PTX_PARSER_H

#include "table.h"
#include "tokens.h"

enum { MAX_REGISTERS = 256 };

// A name declared with `.reg`.
typedef struct local_register {
  slice name;
  const char *spelling;
  unsigned long long count; // Of `name<count>`, or 0.
  int depth;
  bool is_predicate;
} local_register;

// The C++ for one statement of the template.
typedef struct ptx_line {
  struct ptx_line *next;
  const char *text;
  size_t offset; // In the template.
} ptx_line;

// A header that the translation needs, or a special register that it reads.
typedef struct ptx_need {
  struct ptx_need *next;
  const char *header;
  const special_register *special;
} ptx_need;

// How the template's operands are written in C++, and how often.
typedef struct operand_use {
  const char *as_source, *as_destination;
  int reads, writes;
} operand_use;

typedef struct ptx_parser {
  translation *t;
  const asm_statement *statement;
  operand_use *uses;
  const char *scope; // What precedes the name of a helper.
  bool is_bare;      // No block will enclose the translation.
  slice rest;
  local_register *registers;
  int register_count, register_capacity, depth;

  ptx_line *lines, **last_line;
  ptx_need *needs;
  bool needs_block; // It is more than one call with its result.

  slice instruction;   // The one being parsed.
  const char *problem; // Why it is not translated, or NULL.
} ptx_parser;

// Records the first problem. Returns false, for the caller to return.
static inline bool refuse(ptx_parser *p, const char *problem) {
  if (!p->problem)
    p->problem = problem;
  return false;
}

// `header` is the stem of a file in hiplift/ptx/.
void add_need(ptx_parser *p, const char *header, const special_register *special);

// Translates the whole template into `lines`. On failure `problem` and `instruction` say why.
bool parse_template(ptx_parser *p);

#endif
