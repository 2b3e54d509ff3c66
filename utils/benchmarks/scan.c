// scan ROUNDS FILE...: translates files that are already in memory, on one thread, and prints each
// round's speed in megabytes for each second of CPU time.
#include "hiplift.h"
#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool time_round(const hiplift_source *sources, size_t count) {
  size_t bytes = 0;
  clock_t start = clock();
  for (size_t i = 0; i < count; i++) {
    hiplift_result *result = hiplift_translate(&sources[i], NULL);
    bool translated = result && result->text;
    hiplift_result_free(result);
    if (!translated) {
      fprintf(stderr, "scan: cannot translate '%s'\n", sources[i].name);
      return false;
    }
    bytes += sources[i].length;
  }
  printf("%.1f\n", (double)bytes / 1e6 * CLOCKS_PER_SEC / (double)(clock() - start + 1));
  return true;
}

int main(int argc, char **argv) {
  if (argc < 3) {
    fputs("usage: scan ROUNDS FILE...\n", stderr);
    return EXIT_FAILURE;
  }
  size_t count = (size_t)argc - 2;
  hiplift_source *sources = calloc(count, sizeof *sources);
  if (!sources)
    return EXIT_FAILURE;
  bool done = true;
  for (size_t i = 0; done && i < count; i++) {
    hiplift_file file;
    hiplift_problem problem;
    done = hiplift_read_file(argv[i + 2], &file, &problem);
    if (!done)
      fprintf(stderr, "scan: %s\n", problem.message);
    sources[i] = (hiplift_source){.text = file.text, .length = file.length, .name = argv[i + 2]};
  }
  for (long rounds = strtol(argv[1], NULL, 10); done && rounds > 0; rounds--)
    done = time_round(sources, count);
  for (size_t i = 0; i < count; i++)
    free((char *)sources[i].text);
  free(sources);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
