// A growing list of strings.
#ifndef HIPLIFT_SUPPORT_WORDS_H
#define HIPLIFT_SUPPORT_WORDS_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// All zero is the empty list. It owns its strings.
typedef struct hiplift_words {
  char **items;
  size_t count, capacity;
} hiplift_words;

/// Appends a copy of `word`, or of its first `length` bytes. False means no memory.
bool hiplift_words_add(hiplift_words *words, const char *word);
bool hiplift_words_add_part(hiplift_words *words, const char *word, size_t length);
/// Appends `word` unless the list has it.
bool hiplift_words_include(hiplift_words *words, const char *word);
/// Appends the words of a command line or a response file: blanks separate them, and quotes and
/// backslashes protect blanks as in a shell. Nothing is expanded.
bool hiplift_words_split(hiplift_words *words, const char *line);
bool hiplift_words_have(const hiplift_words *words, const char *word);
void hiplift_words_free(hiplift_words *words);

/// Returns `items`, moved if need be so that it holds `count + 1` items, or NULL if there is no
/// memory, in which case `items` stays valid.
void *hiplift_make_room(void *items, size_t count, size_t *capacity, size_t item_size);

#ifdef __cplusplus
}
#endif
#endif
