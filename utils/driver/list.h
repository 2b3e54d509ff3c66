// Argument lists. A driver can do nothing without memory, so these end the program if it runs out.
#ifndef HIPLIFT_DRIVER_LIST_H
#define HIPLIFT_DRIVER_LIST_H

#include "support/words.h"

#include <stdint.h>

typedef hiplift_words list;

/// Returns `pointer` unless it is NULL.
void *need_memory(void *pointer);

/// Each appends a copy and returns it. The copy lives as long as the list.
const char *add(list *words, const char *word);
const char *add_part(list *words, const char *word, size_t length);
__attribute__((format(printf, 2, 3))) const char *add_format(list *words, const char *format, ...);

void add_once(list *words, const char *word);
void add_list(list *words, const list *more);
/// Appends the blank-separated words of `text`.
void add_words(list *words, const char *text);
/// Appends the strings before the first NULL.
void add_array(list *words, const char *const *array);
#define ADD(words, ...) add_array(words, (const char *const[]){__VA_ARGS__, NULL})

bool is_equal(const char *a, const char *b);
/// Returns what follows `prefix` in `text`, or NULL if `text` does not start with it.
const char *after(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
/// Says whether `word` is among the blank-separated `patterns`. One may end in `*`.
bool matches(const char *word, const char *patterns);
/// Returns `hash`, which starts as 0, with `text` mixed in.
uint64_t hash_text(uint64_t hash, const char *text);

#endif
