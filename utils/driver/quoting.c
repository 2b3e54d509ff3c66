#include "quoting.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void split_quoted(list *words, const char *text) {
  need_memory(hiplift_words_split(words, text) ? words : NULL);
}

void split_commas(list *words, const char *text) {
  char *word = need_memory(malloc(strlen(text) + 1));
  for (const char *p = text; *(p += strspn(p, ","));) {
    size_t length = 0;
    for (bool quoted = false; *p && (quoted || *p != ','); p++) {
      if (p[0] == '\\' && p[1])
        p++;
      else if (*p == '"')
        quoted = !quoted;
      word[length++] = *p;
    }
    word[length] = '\0';
    add(words, word);
  }
  free(word);
}

void print_quoted(FILE *stream, const char *word) {
  const char *p = word;
  while (*p && (isalnum((unsigned char)*p) || strchr("%+,-./:=@_", *p)))
    p++;
  if (!*p && *word) {
    fputs(word, stream);
    return;
  }
  fputc('"', stream);
  for (p = word; *p; p++)
    fprintf(stream, strchr("\"\\$`", *p) ? "\\%c" : "%c", *p);
  fputc('"', stream);
}
