// NVRTC's version, in agreement with the version macros.
#ifndef HIPLIFT_RTC_H
#define HIPLIFT_RTC_H

#include <hip/hiprtc.h>
#include <hiplift/version.h>

static inline hiprtcResult hipliftRtcVersion(int *major, int *minor) {
  if (!major || !minor)
    return HIPRTC_ERROR_INVALID_INPUT;
  *major = HIPLIFT_CUDA_MAJOR;
  *minor = HIPLIFT_CUDA_MINOR;
  return HIPRTC_SUCCESS;
}

#endif
