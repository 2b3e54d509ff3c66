// A name that hipCUB lacks is reported, also where the program has one like it.
// RUN: not %retarget --cuda-host-only -fsyntax-only %s 2>&1 | FileCheck --implicit-check-not=hiplift- %s
#include <cub/util_type.cuh>

int CurrentDevice();
int own() { return CurrentDevice(); }
// CHECK: .cu:[[@LINE+1]]:{{.*}} 'cub::CurrentDevice' {{.*}} [hiplift-unsupported]
int theirs() { return cub::CurrentDevice(); }
// CHECK: .cu:[[@LINE+1]]:{{.*}} 'cub::DispatchScan' {{.*}} [hiplift-unsupported]
using cub::DispatchScan;
