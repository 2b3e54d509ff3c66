#include "support/words.h"

#include <stdlib.h>
#include <string.h>

void *hiplift_make_room(void *items, size_t count, size_t *capacity, size_t item_size) {
  if (count < *capacity)
    return items;
  size_t larger = count * 2 + 8;
  void *moved = reallocarray(items, larger, item_size);
  if (moved)
    *capacity = larger;
  return moved;
}

bool hiplift_words_add_part(hiplift_words *words, const char *word, size_t length) {
  char **items = hiplift_make_room(words->items, words->count, &words->capacity, sizeof *items);
  if (!items)
    return false;
  words->items = items;
  items[words->count] = strndup(word, length);
  if (!items[words->count])
    return false;
  words->count++;
  return true;
}

bool hiplift_words_add(hiplift_words *words, const char *word) {
  return hiplift_words_add_part(words, word, strlen(word));
}

bool hiplift_words_include(hiplift_words *words, const char *word) {
  return hiplift_words_have(words, word) || hiplift_words_add(words, word);
}

bool hiplift_words_have(const hiplift_words *words, const char *word) {
  for (size_t i = 0; i < words->count; i++)
    if (strcmp(words->items[i], word) == 0)
      return true;
  return false;
}

void hiplift_words_free(hiplift_words *words) {
  for (size_t i = 0; i < words->count; i++)
    free(words->items[i]);
  free(words->items);
  *words = (hiplift_words){0};
}
