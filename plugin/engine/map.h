// A hash map from text to a pointer, in an arena. Start from {0}.
#ifndef HIPLIFT_ENGINE_MAP_H
#define HIPLIFT_ENGINE_MAP_H

#include "arena.h"

#include <stdint.h>

typedef struct map {
  struct map_entry *entries;
  size_t count, capacity;
} map;

uint32_t hash_text(slice text);
// Returns NULL for an unknown key.
void *map_get(const map *m, slice key);
// Borrows the key for as long as the map lives.
void map_set(arena *memory, map *m, slice key, void *value);

#endif
