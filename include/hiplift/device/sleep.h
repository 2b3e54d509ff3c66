// Suspends a wave for about the given time.
#ifndef HIPLIFT_DEVICE_SLEEP_H
#define HIPLIFT_DEVICE_SLEEP_H
#ifdef __HIP__
#include <hiplift/numeric/base.h>

extern "C++" {
// CUDA promises between no time and twice the time asked for, and at most about a millisecond.
// One nap is at most 128 cycles, which is within twice the step down to 500 MHz.
HIPLIFT_ON_DEVICE void __nanosleep(unsigned nanoseconds) HIPLIFT_RANK {
  const unsigned step = 128, longest = 1000000;
  for (unsigned naps = (nanoseconds < longest ? nanoseconds : longest) / step; naps; naps--)
    __builtin_amdgcn_s_sleep(2);
}
}

#endif
#endif
