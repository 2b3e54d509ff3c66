// RUN: %hiplift %s 2>&1 > %t.hip | FileCheck --implicit-check-not=hiplift-name-lookup] %s
// RUN: %observe --cuda-host-only -fsyntax-only %s 2>&1 \
// RUN:   | FileCheck --implicit-check-not=hiplift-name-lookup] %s
#include <dlfcn.h>
#include <stdio.h>

void *find() {
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'libcuda.so.1' names an NVIDIA library{{.*}} [hiplift-name-lookup]
  void *library = dlopen("libcuda.so.1", RTLD_NOW);
  puts("cuMemAlloc");
  dlsym(dlopen("libcurl.so", RTLD_NOW), "curl_easy_init");
  // CHECK: .cu:[[@LINE+1]]:{{.*}}: 'cuMemAlloc' is looked up by a string{{.*}} [hiplift-name-lookup]
  return dlsym(library, "cuMemAlloc");
}
