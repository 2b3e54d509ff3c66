// `cub` changes wherever it is a namespace, and nowhere else.
// RUN: %cuda -fsyntax-only --cuda-host-only %s
// RUN: %translate %s | FileCheck --match-full-lines %s
#include <cub/block/block_reduce.cuh>

// CHECK: using Sum = hipcub::BlockReduce<int, 64>;
using Sum = cub::BlockReduce<int, 64>;
// CHECK: namespace blocks = ::hipcub;
namespace blocks = ::cub;
// CHECK: using namespace hipcub;
using namespace cub;
// CHECK: template <hipcub::BlockReduceAlgorithm A = hipcub :: BLOCK_REDUCE_RAKING> struct Plan {};
template <cub::BlockReduceAlgorithm A = cub :: BLOCK_REDUCE_RAKING> struct Plan {};
// CHECK: struct Bear { int cub; int count() { return cub; } };
struct Bear { int cub; int count() { return cub; } };
