// The conversion from double to bfloat16 that LLVM calls, and that libgcc has only from version 13.
#include <math.h>
#include <stdint.h>
#include <string.h>

float __truncsfbf2(float x);

// An inexact float with an odd last bit rounds to bfloat16 as the double itself would.
float __truncdfbf2(double x) {
  float narrow = (float)x;
  uint32_t bits;
  memcpy(&bits, &narrow, sizeof bits);
  if (narrow != x && bits % 2 == 0)
    narrow = nextafterf(narrow, x > narrow ? INFINITY : -INFINITY);
  return __truncsfbf2(narrow);
}
