// Fuzzes the PTX parser: the input is the template of an asm statement with every kind of operand.
#include "translate.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const char head[] = "__device__ void f() { asm volatile(\"";
  static const char tail[] =
      "\" : \"=r\"(a), \"+l\"(b[i++]), \"=f\"(c), [half] \"=h\"(h)\n"
      ": \"r\"(x), \"l\"(p), \"f\"(1.f), \"d\"(y), \"n\"(4) : \"memory\"); }";
  char *text = malloc(sizeof head + size + sizeof tail);
  if (!text)
    return 0;
  char *end = stpcpy(mempcpy(stpcpy(text, head), data, size), tail);
  translate_and_check((hiplift_source){.text = text, .length = (size_t)(end - text)},
                      choose_options((unsigned)size));
  free(text);
  return 0;
}
