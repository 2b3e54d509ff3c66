// Blocks on a multiprocessor become waves on a SIMD, for each wave size.
// RUN: %cuda --cuda-gpu-arch=sm_90 --cuda-device-only -fsyntax-only %s
// RUN: %translate %s | FileCheck --check-prefix=TEXT %s
// RUN: %retarget --offload-arch=gfx942 --cuda-device-only -S -emit-llvm -O1 %s -o - | FileCheck --check-prefixes=IR,WAVE64 %s
// RUN: %retarget --offload-arch=gfx1100 --cuda-device-only -S -emit-llvm -O1 %s -o - | FileCheck --check-prefixes=IR,WAVE32 %s

// TEXT: __launch_bounds__(128) size_only()
// IR: attributes #0 = {{.*}}"amdgpu-flat-work-group-size"="1,128"
// IR-NOT: amdgpu-waves-per-eu
// IR-SAME: }
__global__ void __launch_bounds__(128) size_only() {}

// TEXT: HIPLIFT_LAUNCH_BOUNDS(1024, 2) full()
// IR: attributes #1 = {{.*}}"amdgpu-flat-work-group-size"="1,1024"
// WAVE64-SAME: "amdgpu-waves-per-eu"="8"
// WAVE32-SAME: "amdgpu-waves-per-eu"="16"
__global__ void __launch_bounds__(1024, 2) full() {}

// IR: attributes #2 = {{.*}}"amdgpu-flat-work-group-size"="1,64"
// WAVE64-SAME: "amdgpu-waves-per-eu"="3"
// WAVE32-SAME: "amdgpu-waves-per-eu"="6"
__global__ void __launch_bounds__(64, 12, 1) with_cluster() {}

template <int Rows, int Columns> struct Tile {
  static constexpr int threads = Rows * Columns;
};

// IR: attributes #3 = {{.*}}"amdgpu-flat-work-group-size"="1,96"
// IR-SAME: "amdgpu-waves-per-eu"="1"
template <int Rows> __global__ void __launch_bounds__(Tile<Rows, 32>::threads, 0) tiled() {}
template __global__ void tiled<3>();
