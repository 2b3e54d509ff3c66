#include <cuda_missing.h>
void f(void *p) {
  cudaFree(p); cudaMadeUp();
  /* é */ cudaMissing("</code></script><script>document.title = 'run'</script><img src=x>&lt;");
  cudaOld();
}
