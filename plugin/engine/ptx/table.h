// What is known of PTX's instructions, types, modifiers and special registers.
#ifndef HIPLIFT_ENGINE_PTX_TABLE_H
#define HIPLIFT_ENGINE_PTX_TABLE_H

#include "../lexer.h"

enum {
  MAX_TYPES = 3,
  MAX_NAME_PARTS = 16,
  TABLE_WORD_SIZE = 32,
  TABLE_TEXT_SIZE = 96,
};

typedef enum type_class {
  CLASS_INTEGER = 1U << 0U, // Bit types too.
  CLASS_FLOAT = 1U << 1U,
  CLASS_HALF = 1U << 2U, // f16, bf16 and their pairs.
  CLASS_PREDICATE = 1U << 3U,
  CLASS_TF32 = 1U << 4U,
  CLASS_OTHER = 1U << 5U, // No instruction is translated with these.
} type_class;

typedef struct ptx_type {
  char name[TABLE_WORD_SIZE], spelling[TABLE_WORD_SIZE];
  type_class class;
  int bits;
} ptx_type;

// An instruction names the groups of modifiers that its function understands.
typedef enum modifier_group {
  GROUP_ROUND = 1U << 0U,
  GROUP_CONVERT = 1U << 1U,
  GROUP_FTZ = 1U << 2U,
  GROUP_CLAMP = 1U << 3U,
  GROUP_APPROX = 1U << 4U,
  GROUP_EXTREME = 1U << 5U,
  GROUP_COMPARE = 1U << 6U,
  GROUP_SPACE = 1U << 7U,
  GROUP_ORDER = 1U << 8U,
  GROUP_CACHE = 1U << 9U,
  GROUP_VECTOR = 1U << 10U,
  GROUP_SYNC = 1U << 11U,
  GROUP_WRAP = 1U << 12U,
} modifier_group;

typedef struct ptx_modifier {
  char name[TABLE_WORD_SIZE];
  modifier_group group;
  char flag[TABLE_WORD_SIZE]; // Its name in hiplift/ptx/register.h, or "" if it changes no result.
} ptx_modifier;

typedef struct ptx_instruction {
  char name[TABLE_WORD_SIZE], function[TABLE_WORD_SIZE], header[TABLE_WORD_SIZE];
  char operands[TABLE_WORD_SIZE];
  int type_count;
  unsigned classes, groups;
} ptx_instruction;

typedef struct special_register {
  char name[TABLE_WORD_SIZE], function[TABLE_WORD_SIZE];
  char difference[TABLE_TEXT_SIZE]; // What it loses on an AMD GPU, or "".
} special_register;

// An instruction's name, taken apart.
typedef struct instruction_name {
  slice parts[MAX_NAME_PARTS]; // The opcode and all that is not a type.
  const ptx_type *types[MAX_TYPES];
  int part_count, type_count;
} instruction_name;

// A row that fits a name, and the modifiers that the row's own name leaves over.
typedef struct instruction_match {
  const ptx_instruction *row;
  const ptx_modifier *modifiers[MAX_NAME_PARTS];
  int modifier_count;
} instruction_match;

// These return NULL for what the table lacks.
const ptx_type *find_type(slice name);
const special_register *find_special_register(slice name);

// Finds the first row after `match->row`, or the first of all if that is NULL, that fits `name`.
bool match_next_instruction(const instruction_name *name, instruction_match *match);

// Words that no other assembly language has, whether or not they are translated.
bool is_ptx_directive(slice name);
bool is_bare_ptx_opcode(slice opcode);
bool is_ptx_only_opcode(slice opcode);
bool is_ptx_only_part(slice part);
bool is_memory_opcode(slice opcode);

#endif
