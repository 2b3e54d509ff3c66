// The runtime's types are present, so the checking helper is declared and used.
#include <cuda_runtime.h>
#ifdef __DRIVER_TYPES_H__
inline bool fine(cudaError_t e) { return e == cudaSuccess; }
#endif
bool settle() { return fine(cudaDeviceSynchronize()); }

// RUN: %recorded %s
#include "recorded.h"
int main() {
  printf("%d\n", settle());
}
