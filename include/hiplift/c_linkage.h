// HIP's runtime header for a place inside `extern "C"`, where CUDA's C headers may stand but the
// templates in HIP's may not.
#ifndef HIPLIFT_C_LINKAGE_H
#define HIPLIFT_C_LINKAGE_H

#ifdef __cplusplus
extern "C++" {
#endif
#include <hip/hip_runtime.h>
#ifdef __cplusplus
}
#endif

#endif
