// Inline PTX becomes calls to the functions in include/hiplift/ptx/.
#ifndef HIPLIFT_ENGINE_PTX_PTX_H
#define HIPLIFT_ENGINE_PTX_PTX_H

#include "../translation.h"

// Translates or reports the `asm` statement that `keyword` begins, if it holds PTX. `lex` stands
// just after the keyword, and is left where scanning should resume.
void translate_asm(translation *t, slice keyword, lexer *lex);

#endif
