#include "support/words.h"

#include <ctype.h>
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

// Copies one word without its quotes, and returns the byte after it.
static const char *unquote_word(const char *p, char *word) {
  for (char quote = 0; *p && (quote || !isspace((unsigned char)*p)); p++) {
    if (*p == '\\' && p[1] && (!quote || (quote == '"' && strchr("\"\\$`", p[1]))))
      *word++ = *++p;
    else if (*p == quote)
      quote = 0;
    else if (!quote && (*p == '"' || *p == '\''))
      quote = *p;
    else
      *word++ = *p;
  }
  *word = '\0';
  return p;
}

bool hiplift_words_split(hiplift_words *words, const char *line) {
  char *word = malloc(strlen(line) + 1);
  bool done = word != NULL;
  while (done && *(line += strspn(line, " \t\n\v\f\r"))) {
    line = unquote_word(line, word);
    done = hiplift_words_add(words, word);
  }
  free(word);
  return done;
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
