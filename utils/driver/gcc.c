// The command line of hiplift-cc and hiplift-c++. Clang reads GCC's flags, so they pass through.
#include "request.h"

static void expand_files(request *request, const list *arguments, options_reader *read,
                         list *words) {
  for (size_t i = 0; i < arguments->count; i++) {
    const char *word = arguments->items[i];
    if (word[0] != '@') {
      add(words, word);
      continue;
    }
    list inner = {0};
    read_options(request, word + 1, read, &inner);
    expand_files(request, &inner, read, words);
    hiplift_words_free(&inner);
  }
}

static void note_flag(request *request, const char *flag, const char *value) {
  if (matches(flag, "-M -MM"))
    request->goal = GOAL_DEPENDENCIES;
  else if (is_equal(flag, "-E") && request->goal != GOAL_DEPENDENCIES)
    request->goal = GOAL_PREPROCESS;
  else if (matches(flag, "-c -S -fsyntax-only") && request->goal == GOAL_LINK)
    request->goal = GOAL_COMPILE;
  else if (is_equal(flag, "-r"))
    request->no_device_link = true;
  else if (after(flag, "-o"))
    request->output = add(&request->strings, value ? value : flag + 2);
  else if (after(flag, "-x") && matches(value ? value : flag + 2, "cu cuda"))
    refuse(request, "compile CUDA with hiplift-nvcc");
}

void parse_gcc(request *request, const list *arguments, options_reader *read) {
  list words = {0};
  expand_files(request, arguments, read, &words);
  for (size_t i = 0; i < words.count; i++) {
    const char *word = words.items[i];
    if (parse_own_flag(request, word))
      continue;
    if (is_equal(word, "--no-device-link")) {
      request->no_device_link = true;
      continue;
    }
    add(&request->flags, word);
    const char *value = NULL;
    if (takes_value(word) && i + 1 < words.count)
      value = add(&request->flags, words.items[++i]);
    if (word[0] == '-')
      note_flag(request, word, value);
    else
      add(&request->inputs, word);
  }
  hiplift_words_free(&words);
}
