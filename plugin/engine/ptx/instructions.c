#include "instructions.h"

#include "operands.h"

enum { MAX_INSTRUCTION_OPERANDS = 6 };

typedef struct operand_list {
  ptx_operand at[MAX_INSTRUCTION_OPERANDS];
  int count;
} operand_list;

static bool add_name_parts(slice word, instruction_name *name) {
  word.begin += *word.begin == '.';
  while (word.begin < word.end) {
    slice part = next_name_part(&word);
    const ptx_type *type = name->part_count ? find_type(part) : NULL;
    if (type ? name->type_count == MAX_TYPES : name->part_count == MAX_NAME_PARTS)
      return false;
    if (type)
      name->types[name->type_count++] = type;
    else
      name->parts[name->part_count++] = part;
  }
  return name->part_count;
}

bool parse_instruction_name(ptx_parser *p, slice first, instruction_name *name) {
  *name = (instruction_name){0};
  if (!add_name_parts(first, name))
    return false;
  for (ptx_token next;
       (next = peek_ptx_token(p->rest)).kind == PTX_WORD && *next.text.begin == '.';)
    if (!add_name_parts(next_ptx_token(&p->rest).text, name))
      return false;
  return true;
}

static bool has_result(const ptx_instruction *row) { return is_one_of(*row->operands, "dDP"); }

// A literal has the last type, but for the two values between which `slct` selects.
static const ptx_type *type_of_source(const instruction_name *name, int position) {
  if (!name->type_count)
    return NULL;
  return name->types[slice_is(name->parts[0], "slct") && position < 3 ? 0 : name->type_count - 1];
}

static bool parse_operands(ptx_parser *p, const instruction_name *name, bool starts_with_result,
                           operand_list *list) {
  if (slice_is(peek_ptx_token(p->rest).text, ";"))
    return true;
  do {
    if (list->count == MAX_INSTRUCTION_OPERANDS)
      return false;
    ptx_operand *operand = &list->at[list->count];
    if (!(starts_with_result && !list->count
              ? parse_destination(p, operand)
              : parse_source(p, type_of_source(name, list->count), operand)))
      return false;
    list->count++;
  } while (accept_ptx_token(&p->rest, ","));
  return true;
}

static bool operand_fits(const ptx_operand *operand, char role) {
  switch (operand->shape) {
  case SHAPE_VECTOR:
    return is_one_of(role, "DS");
  case SHAPE_PAIR:
    return role == 'P';
  case SHAPE_ADDRESS:
    return role == 'a';
  case SHAPE_VALUE:
    break;
  }
  return is_one_of(role, "dPsh") || (role == 'p' && operand->is_predicate) ||
         (role == '0' && strcmp(operand->text, "0") == 0);
}

static bool has_modifier(const instruction_match *match, const char *name) {
  for (int i = 0; i < match->modifier_count; i++)
    if (strcmp(match->modifiers[i]->name, name) == 0)
      return true;
  return false;
}

static bool operands_fit(const operand_list *list, const instruction_match *match) {
  const char *roles = match->row->operands;
  size_t count = strlen(roles) - (strchr(roles, 'h') && !has_modifier(match, "L2::cache_hint"));
  if (count != (size_t)list->count)
    return false;
  for (int i = 0; i < list->count; i++)
    if (!operand_fits(&list->at[i], roles[i]))
      return false;
  return true;
}

static int append_template_arguments(ptx_parser *p, text_buffer *out, const instruction_name *name,
                                     const ptx_operand *first) {
  for (int i = 0; i < name->type_count; i++) {
    const ptx_type *type = name->types[i];
    bool is_ours = type->class == CLASS_HALF || type->class == CLASS_TF32;
    append_format(p->t, out, "%s%s%s", i ? ", " : "<", is_ours ? p->scope : "", type->spelling);
    if (type->class == CLASS_HALF)
      add_need(p, "half", NULL);
  }
  bool has_length = first->shape == SHAPE_VECTOR;
  if (has_length)
    append_format(p->t, out, ", %d", first->count);
  if (name->type_count)
    append_format(p->t, out, ">");
  return name->type_count + has_length;
}

static void append_arguments(ptx_parser *p, text_buffer *out, const operand_list *list,
                             const instruction_match *match) {
  const char *separator = "";
  append_format(p->t, out, "(");
  for (int i = has_result(match->row); i < list->count; i++) {
    char role = match->row->operands[i];
    p->needs_block |= role == 'h'; // The policy's expression must still be evaluated.
    if (is_one_of(role, "h0"))
      continue;
    if (role == 'S')
      append_format(p->t, out, "%s%svec(%s)", separator, p->scope, list->at[i].text);
    else
      append_format(p->t, out, "%s%s", separator, list->at[i].text);
    separator = ", ";
  }
  for (int i = 0; i < match->modifier_count; i++)
    if (*match->modifiers[i]->flag) {
      append_format(p->t, out, "%s%s%s", separator, p->scope, match->modifiers[i]->flag);
      separator = " | ";
    }
  append_format(p->t, out, ")");
}

static const char *spell_call(ptx_parser *p, const instruction_name *name, const operand_list *list,
                              const instruction_match *match) {
  if (strcmp(match->row->function, "mov") == 0 && list->at[1].is_special)
    return list->at[1].text;
  text_buffer out = {0};
  add_need(p, match->row->header, NULL);
  append_format(p->t, &out, "%s%s", p->scope, match->row->function);
  int template_arguments = append_template_arguments(p, &out, name, &list->at[0]);
  append_arguments(p, &out, list, match);
  // The statement may be a macro's argument, which a bare comma would end.
  return template_arguments > 1 && p->is_bare ? format_text(p->t, "(%s)", out.data) : out.data;
}

const char *translate_instruction(ptx_parser *p, const instruction_name *name) {
  instruction_match match = {0};
  operand_list list = {0};
  if (!match_next_instruction(name, &match)) {
    refuse(p, "hiplift has no equivalent");
    return NULL;
  }
  if (!parse_operands(p, name, has_result(match.row), &list))
    return NULL;
  while (!operands_fit(&list, &match))
    if (!match_next_instruction(name, &match))
      return NULL;
  if (options_of(p->t)->native_warps && strcmp(match.row->header, "warp") == 0) {
    refuse(p, "it assumes 32 lanes, which 'warp=native' does not give");
    return NULL;
  }
  const char *call = spell_call(p, name, &list, &match);
  if (!has_result(match.row))
    return call;
  if (list.at[0].shape == SHAPE_VALUE)
    return format_text(p->t, "%s = %s", list.at[0].text, call);
  return format_text(p->t, "%stie(%s) = %s", p->scope, list.at[0].text, call);
}
