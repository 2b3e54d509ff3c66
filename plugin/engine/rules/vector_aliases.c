// A file may define operators on `real3` or `myComplex`, which another file makes a vector. Nothing
// here says so, and a rank would part a class's operator from its prototype; so the file's
// operators on a type are ranked only if all of them treat it as a vector.
#include "rule_families.h"

typedef struct suspect {
  slice name;
  bool looks_like_vector, is_cleared;
} suspect;

typedef struct suspect_operator {
  suspect *types[2];
  bool is_ranked; // Its gate.
} suspect_operator;

typedef struct suspects {
  map by_name;
  LIST(suspect_operator *) operators;
} suspects;

static bool is_named_like_vector(translation *t, slice name) {
  const char *text = arena_copy(&t->memory, name);
  return strcasestr(text, "complex") || strcasestr(text, "cplx") || strcasestr(text, "cmplx");
}

static suspect *find_suspect(translation *t, slice name) {
  suspects *state = FAMILY_STATE(t, suspects);
  suspect *type = map_get(&state->by_name, name);
  if (!type) {
    type = allocate(t, sizeof *type);
    *type = (suspect){.name = name, .looks_like_vector = is_named_like_vector(t, name)};
    map_set(&t->memory, &state->by_name, name, type);
  }
  return type;
}

int count_used_elements(slice parameter, slice body) {
  static const char elements[] = "xyzw";
  int count = 0;
  lexer lex = {body.begin, body.end, false};
  for (token k; parameter.begin && (k = next_token(&lex)).kind != TOKEN_END;) {
    if (!slices_equal(k.text, parameter) || !token_is_any(peek_token(lex), ". [ ->"))
      continue;
    token member = accept_token(&lex, ".") ? next_token(&lex) : peek_token(lex);
    if (!token_is_any(member, "x y z w"))
      return -1;
    int position = (int)(strchr(elements, *member.text.begin) - elements) + 1;
    count = position > count ? position : count;
  }
  return count;
}

gate suspect_vector_aliases(translation *t, const operand_names operands[2], slice body) {
  suspect_operator *op = allocate(t, sizeof *op);
  for (int i = 0; i < 2; i++) {
    if (!operands[i].type.begin)
      continue;
    suspect *type = op->types[i] = find_suspect(t, operands[i].type);
    int count = body.begin ? count_used_elements(operands[i].name, body) : -1;
    type->is_cleared |= count < 0;
    type->looks_like_vector |= count > 0;
  }
  suspects *state = FAMILY_STATE(t, suspects);
  PUSH(&t->memory, state->operators) = op;
  return &op->is_ranked;
}

static bool is_vector_alias(translation *t, const suspect *type) {
  return type && type->looks_like_vector && !type->is_cleared && !declares_type(t, type->name);
}

void finish_vector_aliases(translation *t) {
  for (size_t i = 0; t->suspects && t->file.has_device_code && i < t->suspects->operators.count;
       i++) {
    suspect_operator *op = t->suspects->operators.items[i];
    op->is_ranked = is_vector_alias(t, op->types[0]) || is_vector_alias(t, op->types[1]);
  }
}
