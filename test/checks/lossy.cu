// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-lossy] %s
// RUN: %retarget --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-lossy] %s
void import(cudaExternalSemaphore_t *semaphore, cudaExternalMemory_t *memory) {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cudaImportExternalSemaphore': ROCm does not support{{.*}} [hiplift-lossy]
  cudaImportExternalSemaphore(semaphore, nullptr);
  cudaImportExternalMemory(memory, nullptr);
}
