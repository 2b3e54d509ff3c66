#include "rules.h"

#include <stdlib.h>

hiplift_rules *hiplift_rules_new(void) { return calloc(1, sizeof(hiplift_rules)); }

void hiplift_rules_free(hiplift_rules *rules) {
  if (rules)
    arena_release(&rules->memory);
  free(rules);
}

const table *table_of(const hiplift_rules *rules) {
  return rules && rules->table.row_count ? &rules->table : NULL;
}

static void append_byte(hiplift_rules *rules, char c) {
  PUSH(&rules->memory, rules->strings) = c;
  rules->table.strings = rules->strings.items;
}

uint32_t intern_string(hiplift_rules *rules, slice text) {
  if (!rules->strings.count)
    append_byte(rules, '\0');
  if (!slice_length(text))
    return 0;
  uint32_t *offset = map_get(&rules->offsets, text);
  if (offset)
    return *offset;
  offset = arena_allocate(&rules->memory, sizeof *offset);
  *offset = (uint32_t)rules->strings.count;
  for (const char *p = text.begin; p < text.end; p++)
    append_byte(rules, *p);
  append_byte(rules, '\0');
  map_set(&rules->memory, &rules->offsets, slice_of(arena_copy(&rules->memory, text)), offset);
  return *offset;
}

static void index_row(hiplift_rules *rules, size_t index) {
  row *r = &rules->rows.items[index];
  slice subject = slice_of(rules->strings.items + r->columns[COLUMN_SUBJECT]);
  uint32_t *slot = &rules->slots[find_slot(&rules->table, subject)];
  r->next = *slot;
  *slot = (uint32_t)index + 1;
  uint32_t key = filter_key(subject);
  rules->filter[key / 8] |= (uint8_t)(1U << key % 8);
}

static void grow_index(hiplift_rules *rules) {
  size_t count = rules->table.slot_count ? rules->table.slot_count * 2 : 64;
  rules->slots = arena_allocate(&rules->memory, count * sizeof *rules->slots);
  memset(rules->slots, 0, count * sizeof *rules->slots);
  rules->table.slots = rules->slots;
  rules->table.slot_count = count;
  rules->table.filter = rules->filter;
  for (size_t i = 0; i < rules->rows.count; i++)
    index_row(rules, i);
}

void add_row(hiplift_rules *rules, row added) {
  if (rules->rows.count * 2 >= rules->table.slot_count)
    grow_index(rules);
  PUSH(&rules->memory, rules->rows) = added;
  rules->table.rows = rules->rows.items;
  index_row(rules, rules->table.row_count++);
}
