#ifndef HIPLIFT_ENGINE_ENCODING_H
#define HIPLIFT_ENGINE_ENCODING_H

#include "lexer.h"

// Names the encoding of text that is not a superset of ASCII, or returns NULL.
const char *detect_wide_encoding(slice text);

#endif
