// Writes a parsed statement as C++, on the lines that the statement had.
#ifndef HIPLIFT_ENGINE_PTX_LAYOUT_H
#define HIPLIFT_ENGINE_PTX_LAYOUT_H

#include "parser.h"

// Parses `statement` for a block in which each operand has a variable. That changes nothing in the
// translation, so the statement can still be refused.
bool parse_as_block(translation *t, const asm_statement *statement, ptx_parser *block);

// Returns the replacement of the statement: one assignment or call where that is enough, or else a
// block. It ends in a semicolon if `has_semicolon`.
const char *lay_out_statement(const ptx_parser *block, bool has_semicolon);

#endif
