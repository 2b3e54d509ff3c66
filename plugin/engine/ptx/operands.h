// An instruction's operands, from PTX to C++.
#ifndef HIPLIFT_ENGINE_PTX_OPERANDS_H
#define HIPLIFT_ENGINE_PTX_OPERANDS_H

#include "parser.h"

typedef enum operand_shape { SHAPE_VALUE, SHAPE_VECTOR, SHAPE_PAIR, SHAPE_ADDRESS } operand_shape;

typedef struct ptx_operand {
  operand_shape shape;
  const char *text; // The elements of a vector or pair have commas between them.
  int count;        // Of those elements.
  bool is_predicate, is_special;
} ptx_operand;

// Parses a source. `type` gives the width of floating-point literals, and may be NULL.
bool parse_source(ptx_parser *p, const ptx_type *type, ptx_operand *operand);
bool parse_destination(ptx_parser *p, ptx_operand *operand);

#endif
