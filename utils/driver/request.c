#include "request.h"

#include "quoting.h"
#include "support/paths.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// Counted over a whole command line, which also stops files that name each other.
enum { MAX_OPTION_FILES = 1000 };

bool takes_value(const char *flag) {
  return matches(flag, "-o -x -D -U -I -L -l -T -u -z -e -B -MF -MT -MQ -MJ -include -imacros "
                       "-isystem -iquote -idirafter -isysroot -include-pch -Xlinker -Xclang "
                       "-Xassembler -Xpreprocessor -Xarch_* -mllvm -target --param --sysroot");
}

static const char *extension_of(const char *path) {
  const char *dot = strrchr(hiplift_name_of(path), '.');
  return dot ? dot : "";
}

bool is_binary(const char *path) {
  return matches(extension_of(path), ".o .obj .lo .a .lib .so") ||
         strstr(hiplift_name_of(path), ".so.");
}

language language_of(const request *request, const char *input) {
  const char *extension = extension_of(input);
  if (input[0] == '-' || is_binary(input))
    return LANGUAGE_NONE;
  if (request->language)
    return request->language;
  if (matches(extension, ".cu .hip"))
    return LANGUAGE_CUDA;
  if (matches(extension, ".cc .cpp .cxx .c++ .C"))
    return LANGUAGE_CXX;
  return is_equal(extension, ".c") ? LANGUAGE_C : LANGUAGE_NONE;
}

void refuse(request *request, const char *format, ...) {
  if (request->failed)
    return;
  request->failed = true;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(request->problem.message, sizeof request->problem.message, format, arguments);
  va_end(arguments);
}

void read_options(request *request, const char *path, options_reader *read, list *words) {
  if (++request->option_files > MAX_OPTION_FILES) {
    refuse(request, "more than %d options files; does '%s' name itself?", MAX_OPTION_FILES, path);
    return;
  }
  hiplift_problem *problem = need_memory(malloc(sizeof *problem));
  char *text = read(path, problem);
  if (text)
    split_quoted(words, after(text, "\xEF\xBB\xBF") ? text + 3 : text);
  else
    refuse(request, "%s", problem->message);
  free(text);
  free(problem);
}

bool is_own_flag(const char *flag) {
  return matches(flag, "--offload-arch=* -fplugin-arg-hiplift-*");
}

bool parse_own_flag(request *request, const char *flag) {
  if (!is_own_flag(flag))
    return false;
  const char *gpus = after(flag, "--offload-arch=");
  if (gpus)
    split_commas(&request->gpus, gpus);
  else
    add(&request->plugin_flags, flag);
  return true;
}

void free_request(request *request) {
  list *lists[] = {&request->inputs,         &request->flags,         &request->link_flags,
                   &request->host_flags,     &request->device_flags,  &request->plugin_flags,
                   &request->archiver_flags, &request->run_arguments, &request->gpus,
                   &request->strings};
  for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++)
    hiplift_words_free(lists[i]);
}
