// Stands in for `asm` in a statement whose PTX was not translated.
//
// The build fails if, and only if, the compiler generates code for the statement.
#ifndef HIPLIFT_PTX_UNTRANSLATED_H
#define HIPLIFT_PTX_UNTRANSLATED_H

#ifdef __HIP__
__attribute__((device, host))
#endif
__attribute__((noreturn, error("inline PTX was not translated [hiplift-ptx]"))) void
hiplift_untranslated_ptx(void);

// Hides the statement's text: Clang rejects its constraints even in a function that nothing calls.
#define HIPLIFT_OMIT(...)

#endif
