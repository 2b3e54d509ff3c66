// One instruction, from PTX to a call of its function.
#ifndef HIPLIFT_ENGINE_PTX_INSTRUCTIONS_H
#define HIPLIFT_ENGINE_PTX_INSTRUCTIONS_H

#include "parser.h"

// Takes apart the name that starts with `first`; PTX allows blanks before each dot.
bool parse_instruction_name(ptx_parser *p, slice first, instruction_name *name);

// Parses the operands that follow `name`, and returns the C++ expression or NULL.
const char *translate_instruction(ptx_parser *p, const instruction_name *name);

#endif
