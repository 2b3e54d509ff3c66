// The little C++ grammar that rules share: brackets, template arguments and lists.
#ifndef HIPLIFT_ENGINE_SYNTAX_H
#define HIPLIFT_ENGINE_SYNTAX_H

#include "table.h"
#include "translation.h"

typedef struct argument {
  slice text;      // From its first token to its last; an empty one is a point.
  const char *end; // The comma or the closing bracket after it.
  bool has_comma;  // Among template arguments or in braces, where a macro would split it.
  bool declares;   // It reads as a parameter declaration.
} argument;

typedef struct argument_list {
  argument items[MAX_ARGUMENTS];
  size_t count;
  const char *open;   // The byte after the opening bracket.
  slice close;        // The closing bracket.
  bool has_directive; // A preprocessor line stands inside.
  bool is_variadic;   // It holds __VA_ARGS__ or a pack, so the count is not known.
} argument_list;

bool declares_parameters(const argument_list *list);

// Each takes `lex` after an opening bracket and leaves it after the closing one. They return false
// if there is none.
bool skip_brackets(translation *t, lexer *lex);
bool read_arguments(translation *t, lexer *lex, argument_list *list);
bool read_launch_configuration(translation *t, lexer *lex, argument_list *list);
// The same for a `<` that is known to open template arguments or parameters.
bool skip_template_brackets(translation *t, lexer *lex);
// The same for a block, however long. It does not know which branch of a conditional counts, and
// fails if they differ in their braces, or nest too deep. `lex` then stands where it gave up.
bool skip_block(lexer *lex);

// Reads `count` of the byte `c` with only blanks between them. Returns their end, or NULL.
const char *match_repeated(const char *p, const char *end, char c, int count);

bool is_builtin_type_word(token k);
// `const`, `volatile` and the like.
bool is_qualifier(token k);
// A word without lower-case letters.
bool is_macro_name(token k);
// Reads a number of up to eight plain digits.
bool read_decimal(token k, unsigned *value);

#endif
