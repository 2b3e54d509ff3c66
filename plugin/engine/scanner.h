// The one pass over the source. It passes over all that cannot matter, and hands the rest to rules.
#ifndef HIPLIFT_ENGINE_SCANNER_H
#define HIPLIFT_ENGINE_SCANNER_H

#include "translation.h"

void scan_range(translation *t, slice range);
// translate_range() for code that is also scanned where it stands: nothing is reported twice.
const char *translate_copy(translation *t, slice range);
// Scans the end of a preprocessor line.
void scan_directive_part(translation *t, slice part);

#endif
