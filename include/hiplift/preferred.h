// Marks the overload that wins where two would otherwise be the same, or equally good.
#ifndef HIPLIFT_PREFERRED_H
#define HIPLIFT_PREFERRED_H

#if defined(__clang__) && defined(__cplusplus)
// Under -pedantic, each use in the program would be reported as an extension.
#pragma clang diagnostic ignored "-Wgcc-compat"
// Clang breaks a tie in favour of the candidate with more enable_if attributes.
#define HIPLIFT_RANK __attribute__((enable_if(true, "")))
#define HIPLIFT_PREFERRED HIPLIFT_RANK HIPLIFT_RANK
#else
// Other compilers have no such rank, and report the tie.
#define HIPLIFT_RANK
#define HIPLIFT_PREFERRED
#endif

#endif
