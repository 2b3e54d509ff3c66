// On the host, min and max keep their argument type: 0.25 stays 0.25 and large sizes stay whole.
#include <cuda_runtime.h>
#include <type_traits>
double smaller(double a, double b) { return min(a, b); }
size_t larger(size_t a, size_t b) { return max(a, b); }
static_assert(std::is_same_v<decltype(min(0.25, 0.75)), double>, "WRONG: min narrows double");
static_assert(sizeof(max(size_t{1}, size_t{2})) == sizeof(size_t), "WRONG: max narrows size_t");

// RUN: %recorded %s
#include "recorded.h"
int main() {
  printf("%g %zx\n", smaller(0.25, 0.75), larger(1, size_t{1} << 40));
}
