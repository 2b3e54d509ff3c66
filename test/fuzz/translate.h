// Translates a fuzzer's input and aborts unless the result is sound.
#ifndef HIPLIFT_TEST_TRANSLATE_H
#define HIPLIFT_TEST_TRANSLATE_H

#include "properties.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static inline void translate_and_check(hiplift_source source, hiplift_options options) {
  hiplift_result *result = hiplift_translate(&source, &options);
  const char *broken = result ? check_edits(&source, result) : "there is no result";
  if (broken) {
    fprintf(stderr, "%s\n", broken);
    abort();
  }
  hiplift_result_free(result);
}

#endif
