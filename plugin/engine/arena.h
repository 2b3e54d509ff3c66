// Memory that is released all at once. Running out jumps to `escape`.
#ifndef HIPLIFT_ENGINE_ARENA_H
#define HIPLIFT_ENGINE_ARENA_H

#include "lexer.h"

#include <setjmp.h>

typedef struct arena {
  struct block *blocks;
  char *free, *limit;
  jmp_buf escape;
} arena;

enum { ESCAPE_NO_MEMORY = 1, ESCAPE_REFUSED };

// Returns memory that is not zeroed.
void *arena_allocate(arena *memory, size_t size);
// Enlarges an allocation, which may move. `data` may be NULL.
void *arena_grow(arena *memory, void *data, size_t old_size, size_t new_size);
char *arena_copy(arena *memory, slice text);
void arena_release(arena *memory);

#define LIST(type)                                                                                 \
  struct {                                                                                         \
    type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be parenthesised. */         \
    size_t count, capacity;                                                                        \
  }

void *arena_double(arena *memory, void *items, size_t *capacity, size_t item_size);

// Adds an item to a LIST and is that item, to be assigned to.
#define PUSH(memory, list)                                                                         \
  (*((list).count == (list).capacity                                                               \
         ? (void)((list).items =                                                                   \
                      arena_double(memory, (list).items, &(list).capacity, sizeof *(list).items))  \
         : (void)0,                                                                                \
     &(list).items[(list).count++]))

#endif
