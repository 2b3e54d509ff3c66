// The families of rules, each in a file of its own under rules/, as they call one another.
// A function that returns a position tells the scanner where to go on.
#ifndef HIPLIFT_ENGINE_RULE_FAMILIES_H
#define HIPLIFT_ENGINE_RULE_FAMILIES_H

#include "state.h"

// names.c. `range` is the word in the source, and `name` its spelling without line splices.
const char *translate_word(translation *t, slice range, slice name);

// uses.c. Counts, reports and supplies headers for one use of a row. Says whether to apply the row.
bool use_rule(translation *t, slice range, rule r, const char *target);

// keywords.c
const char *translate_keyword(translation *t, slice keyword);

// directives.c
const char *translate_directive(translation *t, const char *hash, const char *end);
bool is_macro_parameter(const translation *t, slice word);

// includes.c. Handles `<path>` or `"path"` at `p`, and returns `p` if there is none.
typedef enum path_role { PATH_INCLUDED, PATH_MENTIONED } path_role;
const char *translate_path(translation *t, const char *p, path_role role);
// Notes the `"C"` of a linkage specification.
void note_c_linkage(translation *t, slice literal);

// prologue.c
void require_headers_if(translation *t, const char *list, gate when);
void note_included(translation *t, const char *header);
void supply_implicit_includes(translation *t, bool certain);
const char *write_prologue(translation *t);

// calls.c. Returns NULL if no call row applies.
const char *translate_call(translation *t, slice range, slice name);

// launches.c
const char *translate_launch(translation *t, const char *chevrons);

// device_functions.c
void note_execution_space(translation *t, slice keyword);

// cases.c. Returns NULL unless the enumerator is a label that it drops.
void enter_switch(translation *t, slice keyword);
const char *drop_case_label(translation *t, slice enumerator, rule r);

// overloads.c
typedef enum declaration_kind { NOT_DECLARED, DECLARED, DEFINED } declaration_kind;
// Reads from a function's parameters to its `{` or `;`.
declaration_kind read_declaration_end(translation *t, lexer *lex);
// Returns where the qualified name of a function starts, if a type precedes it and no rank does.
const char *find_declarator(const translation *t, const char *name);
void prefer_declaration(translation *t, const char *declarator, gate when);
void note_parameter_type(translation *t, slice type);
void prefer_own_overload(translation *t, slice name);
void prefer_own_template(translation *t, slice name);

// initializers.c
void complete_initializers(translation *t, slice vector);
void drop_struct_keyword(translation *t, slice vector);

// operators.c
void note_vector_type(translation *t, slice name, rule r);
void translate_operator(translation *t, slice keyword);
void finish_operators(translation *t);

// vector_aliases.c. Returns the gate of an operator's rank. A `type` is {0} if it is built in, and
// `body` if the operator may not be ranked.
typedef struct operand_names {
  slice type, name;
} operand_names;
gate suspect_vector_aliases(translation *t, const operand_names operands[2], slice body);
void finish_vector_aliases(translation *t);
// Returns 2 if the last element that `body` uses is `parameter.y`, or -1 if that is no vector.
int count_used_elements(slice parameter, slice body);

// shared.c
bool declares_type(translation *t, slice name);
void translate_shared(translation *t, slice keyword);

// indices.c
void translate_builtin_index(translation *t, slice name);
void note_index_variable(translation *t, slice type);
void convert_launch_shape(translation *t, slice shape);

// properties.c
bool is_member_of_hip_properties(translation *t, slice member);

// warp_size.c
void translate_warp_size(translation *t, slice name);

// specifiers.c
void follow_specifier_macro(translation *t, slice name, lexer body);

// pastes.c
void follow_paste(translation *t, const char *operator);
void follow_paste_argument(translation *t, slice word);

// strings.c
void inspect_string(translation *t, slice literal);

#endif
