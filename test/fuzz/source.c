// Fuzzes the scanner and the rules. The input's length chooses the options.
#include "translate.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  hiplift_source source = {
      .text = (const char *)data, .length = size, .name = size & 32U ? "a.cu" : "a.h"};
  translate_and_check(source, choose_options((unsigned)size));
  return 0;
}
