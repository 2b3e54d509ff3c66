// What must hold for every translation. The fuzzers and the seeded test share these.
// Each returns the property that was broken, or NULL.
#ifndef HIPLIFT_TEST_PROPERTIES_H
#define HIPLIFT_TEST_PROPERTIES_H

#include "hiplift.h"

// On any bytes: the text is the source with the edits applied, and no edit moves a line.
const char *check_edits(const hiplift_source *source, const hiplift_result *result);
// On code: translating the result changes nothing.
const char *check_idempotence(const hiplift_source *source, const hiplift_options *options,
                              const hiplift_result *result);
// On code with LF line ends: CRLF and a byte-order mark give the same result.
const char *check_line_endings(const hiplift_source *source, const hiplift_options *options,
                               const hiplift_result *result);

// Options from the bits of one number.
hiplift_options choose_options(unsigned bits);

#endif
