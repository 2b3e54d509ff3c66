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

// A vector has the members x, y, z and w, and no subscript.
static void read_members(suspect *type, slice parameter, lexer body) {
  for (token k; (k = next_token(&body)).kind != TOKEN_END;) {
    if (!slices_equal(k.text, parameter))
      continue;
    if (accept_token(&body, "."))
      *(token_is_any(next_token(&body), "x y z w") ? &type->looks_like_vector : &type->is_cleared) =
          true;
    else
      type->is_cleared |= token_is_any(peek_token(body), "[ ->");
  }
}

gate suspect_vector_aliases(translation *t, const operand_names operands[2], slice body) {
  suspect_operator *op = allocate(t, sizeof *op);
  for (int i = 0; i < 2; i++) {
    if (!operands[i].type.begin)
      continue;
    suspect *type = op->types[i] = find_suspect(t, operands[i].type);
    type->is_cleared |= !body.begin;
    if (body.begin && operands[i].name.begin)
      read_members(type, operands[i].name, (lexer){body.begin, body.end, false});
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
