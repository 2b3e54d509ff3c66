#include "map.h"

typedef struct map_entry {
  slice key;
  void *value;
} map_entry;

// Reads bytes in one order on every machine: the built-in table is hashed where it is generated.
static uint64_t read_word(const unsigned char *p, size_t count) {
  uint64_t word = 0;
  for (size_t i = 0; i < count; i++)
    word |= (uint64_t)p[i] << (8 * i);
  return word;
}

static uint64_t mix(uint64_t hash, uint64_t word) {
  hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
  return hash ^ (hash >> 32U);
}

uint32_t hash_text(slice text) {
  const unsigned char *p = (const unsigned char *)text.begin;
  size_t left = slice_length(text);
  uint64_t hash = left;
  for (; left >= 8; p += 8, left -= 8)
    hash = mix(hash, read_word(p, 8));
  return (uint32_t)mix(hash, read_word(p, left));
}

static map_entry *find_entry(const map *m, slice key) {
  for (size_t i = hash_text(key);; i++) {
    map_entry *entry = &m->entries[i & (m->capacity - 1)];
    if (!entry->key.begin || slices_equal(entry->key, key))
      return entry;
  }
}

void *map_get(const map *m, slice key) { return m->count ? find_entry(m, key)->value : NULL; }

static void grow_map(arena *memory, map *m) {
  map old = *m;
  m->capacity = old.capacity ? old.capacity * 2 : 16;
  m->entries = arena_allocate(memory, m->capacity * sizeof *m->entries);
  memset(m->entries, 0, m->capacity * sizeof *m->entries);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].key.begin)
      *find_entry(m, old.entries[i].key) = old.entries[i];
}

void map_set(arena *memory, map *m, slice key, void *value) {
  if (m->count * 2 >= m->capacity)
    grow_map(memory, m);
  map_entry *entry = find_entry(m, key);
  m->count += !entry->key.begin;
  *entry = (map_entry){key, value};
}
