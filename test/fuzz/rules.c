// Fuzzes the reader of rule files, then uses the rules that it accepted on the file itself.
#include "translate.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  hiplift_rules *rules = hiplift_rules_new();
  hiplift_rules_error error;
  if (!rules)
    return 0;
  if (hiplift_rules_add(rules, (const char *)data, size, &error)) {
    hiplift_options options = choose_options((unsigned)size);
    options.rules = rules;
    translate_and_check((hiplift_source){.text = (const char *)data, .length = size}, options);
  } else if (!error.line || !*error.message) {
    abort();
  }
  hiplift_rules_free(rules);
  return 0;
}
