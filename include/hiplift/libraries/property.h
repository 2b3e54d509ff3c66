// Answers the libraries' version queries with the numbers of their version macros.
#ifndef HIPLIFT_LIBRARIES_PROPERTY_H
#define HIPLIFT_LIBRARIES_PROPERTY_H

#include <hiplift/libraries/arguments.h>
#include <hiplift/libraries/version.h>

// These words are too ordinary to rename, so only a file that asks for a property gets them.
#if defined(MAJOR_VERSION) || defined(MINOR_VERSION) || defined(PATCH_LEVEL)
typedef int hipliftLibraryProperty;
#else
typedef enum { MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL } hipliftLibraryProperty;
#endif

static inline int hipliftPickProperty(int property, int major, int minor, int patch) {
  return property == 0 ? major : property == 1 ? minor : patch;
}

// `library` is the start of a version macro's name, such as HIPLIFT_BLAS.
#define HIPLIFT_PROPERTY(library, property)                                                        \
  hipliftPickProperty(property, library##_MAJOR, library##_MINOR, library##_PATCH)

static inline size_t hipliftBlasLtGetVersion(void) { return HIPLIFT_BLAS_VERSION; }
static inline size_t hipliftDnnGetVersion(void) { return HIPLIFT_DNN_VERSION; }

#endif
