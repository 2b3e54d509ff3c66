// Gives threadIdx and its kin, and a uint3 in a launch, the conversions that they have in CUDA.
#ifndef HIPLIFT_INDEX_H
#define HIPLIFT_INDEX_H

#include <hiplift/numeric/base.h>

#ifdef __HIP__
extern "C++" {
#include <hip/hip_runtime.h>

namespace hiplift {
struct position : uint3 {
  using uint3::uint3;
  HIPLIFT_ANYWHERE operator dim3() const { return dim3(x, y, z); }
};

struct shape : dim3 {
  using dim3::dim3;
  HIPLIFT_ANYWHERE operator uint3() const { return make_uint3(x, y, z); }
};

// Any other value, such as a parameter called blockDim, stays what it is.
template <class Value> struct index_of {
  static HIPLIFT_ANYWHERE Value &&make(Value &&value) { return static_cast<Value &&>(value); }
};
template <class Value, class Index> struct converted_index {
  static HIPLIFT_ANYWHERE Index make(const Value &value) { return {value.x, value.y, value.z}; }
};
template <>
struct index_of<decltype((threadIdx))> : converted_index<decltype(threadIdx), position> {};
template <>
struct index_of<decltype((blockIdx))> : converted_index<decltype(blockIdx), position> {};
template <> struct index_of<decltype((blockDim))> : converted_index<decltype(blockDim), shape> {};
template <> struct index_of<decltype((gridDim))> : converted_index<decltype(gridDim), shape> {};
} // namespace hiplift

template <class Value>
HIPLIFT_ANYWHERE auto hiplift_index(Value &&value)
    -> decltype(hiplift::index_of<Value>::make(static_cast<Value &&>(value))) {
  return hiplift::index_of<Value>::make(static_cast<Value &&>(value));
}

// A launch's grid or block.
template <class Value> HIPLIFT_ANYWHERE dim3 hiplift_shape(const Value &value) { return value; }
HIPLIFT_ANYWHERE dim3 hiplift_shape(uint3 value) { return dim3(value.x, value.y, value.z); }
}
#endif

#endif
