// A table that grows, for rule files and for the generator of the built-in table.
#ifndef HIPLIFT_ENGINE_RULES_H
#define HIPLIFT_ENGINE_RULES_H

#include "map.h"
#include "table.h"

struct hiplift_rules {
  arena memory;
  table table; // A view of the members below.
  LIST(char) strings;
  LIST(row) rows;
  uint32_t *slots;
  uint8_t filter[(1U << FILTER_BITS) / 8];
  map offsets; // Of each distinct string.
};

// Both jump to `memory.escape` if there is no memory.
uint32_t intern_string(hiplift_rules *rules, slice text);
void add_row(hiplift_rules *rules, row added);

#endif
