#include "arena.h"

#include <stdalign.h>
#include <stdlib.h>

// An allocation above LARGE has a block to itself, so that it can grow without leaving a copy.
enum { BLOCK_SIZE = 32 << 10, LARGE = 8 << 10 };

typedef struct block {
  struct block *next, **link;
  alignas(max_align_t) char data[];
} block;

static void *link_block(block *b) {
  *b->link = b;
  if (b->next)
    b->next->link = &b->next;
  return b->data;
}

static void *add_block(arena *memory, size_t size) {
  block *b = malloc(sizeof *b + size);
  if (!b)
    longjmp(memory->escape, ESCAPE_NO_MEMORY);
  *b = (block){memory->blocks, &memory->blocks};
  return link_block(b);
}

void *arena_allocate(arena *memory, size_t size) {
  if (size > LARGE)
    return add_block(memory, size);
  size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
  if (!memory->free || size > (size_t)(memory->limit - memory->free)) {
    memory->free = add_block(memory, BLOCK_SIZE);
    memory->limit = memory->free + BLOCK_SIZE;
  }
  memory->free += size;
  return memory->free - size;
}

void *arena_grow(arena *memory, void *data, size_t old_size, size_t new_size) {
  if (old_size <= LARGE) {
    void *moved = arena_allocate(memory, new_size);
    return old_size ? memcpy(moved, data, old_size) : moved;
  }
  block *b = realloc((char *)data - offsetof(block, data), sizeof *b + new_size);
  if (!b)
    longjmp(memory->escape, ESCAPE_NO_MEMORY);
  return link_block(b);
}

void *arena_double(arena *memory, void *items, size_t *capacity, size_t item_size) {
  size_t doubled = *capacity ? *capacity * 2 : 16;
  items = arena_grow(memory, items, *capacity * item_size, doubled * item_size);
  *capacity = doubled;
  return items;
}

char *arena_copy(arena *memory, slice text) {
  char *copy = arena_allocate(memory, slice_length(text) + 1);
  memcpy(copy, text.begin, slice_length(text));
  copy[slice_length(text)] = '\0';
  return copy;
}

void arena_release(arena *memory) {
  for (block *b = memory->blocks, *next; b; b = next) {
    next = b->next;
    free(b);
  }
}
