// The integer intrinsics whose types or results differ in HIP.
#ifndef HIPLIFT_DEVICE_INTEGER_H
#define HIPLIFT_DEVICE_INTEGER_H
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hiplift/numeric/base.h>

extern "C++" {
// HIP's counts are unsigned, so a difference of two would never be negative.
HIPLIFT_ON_DEVICE int __popc(unsigned x) HIPLIFT_RANK { return __builtin_popcount(x); }
HIPLIFT_ON_DEVICE int __popcll(unsigned long long x) HIPLIFT_RANK {
  return __builtin_popcountll(x);
}

// HIP has signed and unsigned overloads, between which a uint64_t cannot choose.
HIPLIFT_ON_DEVICE int __ffs(int x) HIPLIFT_RANK { return __builtin_ffs(x); }
HIPLIFT_ON_DEVICE int __ffsll(long long x) HIPLIFT_RANK { return __builtin_ffsll(x); }

// HIP's results are signed.
HIPLIFT_ON_DEVICE unsigned __fns(unsigned mask, unsigned base, int offset) HIPLIFT_RANK {
  return unsigned(__fns32(mask, base, offset));
}
HIPLIFT_ON_DEVICE unsigned __umul24(unsigned x, unsigned y) HIPLIFT_RANK {
  return (x & 0xffffffU) * (y & 0xffffffU);
}

// HIP's signed difference can overflow.
HIPLIFT_ON_DEVICE unsigned __sad(int x, int y, unsigned sum) HIPLIFT_RANK {
  return sum + (x > y ? unsigned(x) - unsigned(y) : unsigned(y) - unsigned(x));
}
HIPLIFT_ON_DEVICE unsigned __usad(unsigned x, unsigned y, unsigned sum) HIPLIFT_RANK {
  return sum + (x > y ? x - y : y - x);
}
}

#endif
#endif
