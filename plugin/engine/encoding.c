#include "encoding.h"

// Without a byte-order mark, the zero bytes of the first characters give it away.
const char *detect_wide_encoding(slice text) {
  const char *p = text.begin;
  if (slice_length(text) >= 4) {
    if ((p[0] && !p[2] && !p[3] && (!p[1] || starts_with(text, "\xff\xfe"))) ||
        (!p[0] && !p[1] && p[3]))
      return "UTF-32";
    if ((p[0] && !p[1] && p[2] && !p[3]) || (!p[0] && p[1] && !p[2] && p[3]))
      return "UTF-16";
  }
  return starts_with(text, "\xff\xfe") || starts_with(text, "\xfe\xff") ? "UTF-16" : NULL;
}
