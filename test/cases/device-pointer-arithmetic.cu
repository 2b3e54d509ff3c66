// The device address is an integer: the copy lands at the given byte offset from the base.
#include <cuda.h>
CUresult write_at(CUdeviceptr base, size_t offset, const void *src, size_t n) {
  return cuMemcpyHtoD(base + offset, src, n);
}

// RUN: %recorded %s
// NVCC: -lcuda
#include "recorded.h"
int main() {
  char *text = strcpy(allocate<char>(16), "..........");
  const int status = write_at((CUdeviceptr)text, 3, "here", 4);
  finish();
  printf("%d %s\n", status, text);
}
