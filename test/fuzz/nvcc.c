// Fuzzes the drivers' parsers. The input is arguments, one on each line, and any options file holds
// the input's last line. Link with hiplift-command-lines.
#include "request.h"

#include <stdlib.h>
#include <string.h>

static const char *options_text;

static char *read_options_text(const char *path, hiplift_problem *problem) {
  if (*path)
    return strdup(options_text);
  hiplift_fail(problem, "no such file");
  return NULL;
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  list arguments = {0};
  options_text = "";
  for (const char *end = data + size, *line_end; data < end; data = line_end + (line_end < end)) {
    line_end = memchr(data, '\n', (size_t)(end - data));
    line_end = line_end ? line_end : end;
    options_text = add_part(&arguments, data, (size_t)(line_end - data));
  }
  for (int is_nvcc = 0; is_nvcc < 2; is_nvcc++) {
    request request = {0};
    (is_nvcc ? parse_nvcc : parse_gcc)(&request, &arguments, read_options_text);
    if (request.failed != (request.problem.message[0] != '\0') || request.cuda_arch > 800)
      abort();
    free_request(&request);
  }
  hiplift_words_free(&arguments);
  return 0;
}
