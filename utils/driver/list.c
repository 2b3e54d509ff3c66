#include "list.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *need_memory(void *pointer) {
  if (!pointer) {
    fputs("hiplift: error: out of memory\n", stderr);
    exit(EXIT_FAILURE);
  }
  return pointer;
}

const char *add_part(list *words, const char *word, size_t length) {
  bool added = hiplift_words_add_part(words, word, length);
  return need_memory(added ? words->items[words->count - 1] : NULL);
}

const char *add(list *words, const char *word) { return add_part(words, word, strlen(word)); }

const char *add_format(list *words, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = NULL;
  int length = vasprintf(&text, format, arguments);
  va_end(arguments);
  const char *copy = add(words, need_memory(length < 0 ? NULL : text));
  free(text);
  return copy;
}

void add_once(list *words, const char *word) {
  if (!hiplift_words_have(words, word))
    add(words, word);
}

void add_list(list *words, const list *more) {
  for (size_t i = 0; i < more->count; i++)
    add(words, more->items[i]);
}

void add_words(list *words, const char *text) {
  for (size_t length; *(text += strspn(text, " ")); text += length) {
    length = strcspn(text, " ");
    add_part(words, text, length);
  }
}

void add_array(list *words, const char *const *array) {
  for (; *array; array++)
    add(words, *array);
}

bool is_equal(const char *a, const char *b) { return strcmp(a, b) == 0; }

const char *after(const char *text, const char *prefix) {
  size_t length = strlen(prefix);
  return strncmp(text, prefix, length) == 0 ? text + length : NULL;
}

bool ends_with(const char *text, const char *suffix) {
  size_t length = strlen(text), suffix_length = strlen(suffix);
  return length >= suffix_length && is_equal(text + length - suffix_length, suffix);
}

bool matches(const char *word, const char *patterns) {
  for (size_t length; *(patterns += strspn(patterns, " ")); patterns += length) {
    length = strcspn(patterns, " ");
    bool is_prefix = patterns[length - 1] == '*';
    if (strncmp(word, patterns, length - is_prefix) == 0 && (is_prefix || !word[length]))
      return true;
  }
  return false;
}

// FNV-1a, over the null byte too, so that neighbouring strings cannot trade characters.
uint64_t hash_text(uint64_t hash, const char *text) {
  hash ^= 0xcbf29ce484222325U;
  do
    hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
  while (*text++);
  return hash;
}
