#include "table.h"

#include "tokens.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// The short names that the tables use.
enum {
  INT = CLASS_INTEGER,
  FLT = CLASS_FLOAT,
  HALF = CLASS_HALF,
  REAL = FLT | HALF,
  PRED = CLASS_PREDICATE,
  TF32 = CLASS_TF32,
  OTHER = CLASS_OTHER,
  DATA = INT | REAL,

  ROUND = GROUP_ROUND,
  CONVERT = GROUP_CONVERT,
  FTZ = GROUP_FTZ,
  CLAMP = GROUP_CLAMP,
  APPROX = GROUP_APPROX,
  EXTREME = GROUP_EXTREME,
  COMPARE = GROUP_COMPARE,
  SPACE = GROUP_SPACE,
  ORDER = GROUP_ORDER,
  CACHE = GROUP_CACHE,
  VECTOR = GROUP_VECTOR,
  SYNC = GROUP_SYNC,
  WRAP = GROUP_WRAP,
  ARITH = ROUND | FTZ | CLAMP,
  ACCESS = SPACE | ORDER | CACHE,
};

#define TYPE(name, class, bits, spelling) {name, spelling, (type_class)(class), bits},
#define MODIFIER(name, group, flag) {name, (modifier_group)(group), flag},
#define SPECIAL(name, function, difference) {name, function, difference},
#define INSTRUCTION(name, type_count, classes, groups, operands, header, function)                 \
  {name, function, header, operands, type_count, classes, groups},

static const ptx_type types[] = {
#include "types.def"
};

static const ptx_modifier modifiers[] = {
#include "modifiers.def"
};

static const special_register special_registers[] = {
#include "special_registers.def"
};

static const ptx_instruction instructions[] = {
#include "instructions.def"
};

// Cheaper than slice_is() where most rows differ in their first byte.
static bool is_word(slice s, const char word[TABLE_WORD_SIZE]) {
  return s.begin < s.end && *s.begin == *word && slice_is(s, word);
}

const ptx_type *find_type(slice name) {
  for (size_t i = 0; i < COUNT_OF(types); i++)
    if (is_word(name, types[i].name))
      return &types[i];
  return NULL;
}

const special_register *find_special_register(slice name) {
  for (size_t i = 0; i < COUNT_OF(special_registers); i++)
    if (is_word(name, special_registers[i].name))
      return &special_registers[i];
  return NULL;
}

static const ptx_modifier *find_modifier(slice name, unsigned groups) {
  for (size_t i = 0; i < COUNT_OF(modifiers); i++)
    if ((modifiers[i].group & groups) && is_word(name, modifiers[i].name))
      return &modifiers[i];
  return NULL;
}

static bool types_fit(const instruction_name *name, const ptx_instruction *row) {
  for (int i = 0; i < name->type_count; i++)
    if (!(name->types[i]->class & row->classes))
      return false;
  return name->type_count == row->type_count;
}

// Returns a bit for the first part of `name`, after the opcode, that is `wanted`, or 0.
static unsigned find_part(const instruction_name *name, slice wanted) {
  for (int i = 1; i < name->part_count; i++)
    if (slices_equal(name->parts[i], wanted))
      return 1U << (unsigned)i;
  return 0;
}

// ptxas takes the parts in any order: vote.sync.ballot and vote.ballot.sync are both in use.
static bool parts_fit(const instruction_name *name, instruction_match *match) {
  slice wanted = slice_of(match->row->name);
  if (!slices_equal(next_name_part(&wanted), name->parts[0]))
    return false;
  unsigned named = 0;
  while (wanted.begin < wanted.end) {
    unsigned part = find_part(name, next_name_part(&wanted));
    if (!part)
      return false;
    named |= part;
  }
  match->modifier_count = 0;
  for (int i = 1; i < name->part_count; i++) {
    if (named & 1U << (unsigned)i)
      continue;
    const ptx_modifier *modifier = find_modifier(name->parts[i], match->row->groups);
    if (!modifier)
      return false;
    match->modifiers[match->modifier_count++] = modifier;
  }
  return true;
}

bool match_next_instruction(const instruction_name *name, instruction_match *match) {
  slice opcode = name->parts[0];
  if (opcode.begin == opcode.end)
    return false;
  match->row = match->row ? match->row + 1 : instructions;
  for (; match->row < instructions + COUNT_OF(instructions); match->row++)
    if (*match->row->name == *opcode.begin && types_fit(name, match->row) && parts_fit(name, match))
      return true;
  return false;
}

bool is_ptx_directive(slice name) { return slice_is_any(name, "reg pragma shared param"); }

bool is_bare_ptx_opcode(slice opcode) { return slice_is_any(opcode, "trap brkpt exit"); }

bool is_ptx_only_opcode(slice opcode) {
  return slice_is_any(opcode, "bar barrier membar mbarrier cp prefetchu isspacep griddepcontrol "
                              "wgmma wmma mma tcgen05 elect discard applypriority shfl cvta vote "
                              "vset vset2 vset4");
}

bool is_ptx_only_part(slice part) {
  return slice_is_any(part, "global shared sync aligned uni proxy cta cluster gpu sys acq_rel "
                            "approx ftz");
}

bool is_memory_opcode(slice opcode) { return slice_is_any(opcode, "ld st atom red"); }
