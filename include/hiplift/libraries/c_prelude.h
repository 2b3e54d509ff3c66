// Declares what ROCm's library headers use without declaring it when they are compiled as C.
#ifndef HIPLIFT_LIBRARIES_C_PRELUDE_H
#define HIPLIFT_LIBRARIES_C_PRELUDE_H

#ifndef __cplusplus
// For hiprand.h and rocrand.h.
typedef struct {
  unsigned short bits;
} __half;

// For miopen.h.
typedef struct miopenTensorArgument_t miopenTensorArgument_t;
#endif

#endif
