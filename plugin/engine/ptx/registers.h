// The registers that a template declares with `.reg`.
#ifndef HIPLIFT_ENGINE_PTX_REGISTERS_H
#define HIPLIFT_ENGINE_PTX_REGISTERS_H

#include "parser.h"

// Parses what follows `.reg`, and returns the C++ declaration or NULL.
const char *declare_registers(ptx_parser *p, const ptx_type *type);

// Forgets the registers of the innermost braces.
void close_register_scope(ptx_parser *p);

// Returns the C++ for a declared register, or NULL.
const char *find_register(const ptx_parser *p, slice name, bool *is_predicate);

// Reads an integer in any of PTX's bases. Returns false if `text` is not one.
bool parse_integer(slice text, unsigned long long *value);

#endif
