// CUB, Thrust and libcu++'s copy of the C++ library.
//
// RUN: %cuda --cuda-host-only -std=c++17 -fsyntax-only -w %s
// RUN: %translate %s | FileCheck --match-full-lines %s

// CHECK: #include <hipcub/block/block_reduce.hpp>
#include <cub/block/block_reduce.cuh>
// CHECK: #include <hipcub/device/device_scan.hpp>
#include <cub/device/device_scan.cuh>
// CHECK: #include <limits>
#include <cuda/std/limits>
// CHECK: #include <type_traits>
#include <cuda/std/type_traits>
// CHECK: #include <thrust/fill.h>
#include <thrust/fill.h>
// CHECK: #include <thrust/system/hip/error.h>
#include <thrust/system/cuda/error.h>
// CHECK: #include <thrust/system/hip/execution_policy.h>
#include <thrust/system/cuda/execution_policy.h>

// CHECK: namespace primitives = hipcub;
namespace primitives = cub;
// CHECK: using Reduce = hipcub::BlockReduce<float, 64, hipcub::BLOCK_REDUCE_RAKING>;
using Reduce = cub::BlockReduce<float, 64, cub::BLOCK_REDUCE_RAKING>;

__global__ void total(float *values) {
  __shared__ Reduce::TempStorage storage;
  static_assert(cuda::std::is_floating_point<float>::value, "");
  // CHECK: values[1] = cuda::std::numeric_limits<float>::lowest();
  values[1] = cuda::std::numeric_limits<float>::lowest();
  *values = Reduce(storage).Sum(values[threadIdx.x]);
}

void scan(int *values, size_t &size, cudaStream_t stream) {
  // CHECK: hipliftCubDebugExit(::hipcub::DeviceScan::InclusiveSum(nullptr, size, values, values, 8));
  CubDebugExit(::cub::DeviceScan::InclusiveSum(nullptr, size, values, values, 8));
  // CHECK: thrust::fill(thrust::hip::par.on(stream), values, values + 8, 7);
  thrust::fill(thrust::cuda::par.on(stream), values, values + 8, 7);
#if THRUST_VERSION >= 101600
  // CHECK: thrust::fill(thrust::system::hip::par_nosync, values, values + 8, 7);
  thrust::fill(thrust::system::cuda::par_nosync, values, values + 8, 7);
#endif
  // CHECK: size = thrust::error_code(hipSuccess, thrust::hip_category()).value();
  size = thrust::error_code(cudaSuccess, thrust::cuda_category()).value();
}

// The program's own names stay.
// CHECK: namespace zoo { int cub, cuda; }
namespace zoo { int cub, cuda; }
