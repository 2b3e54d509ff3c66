// Declares __shared__ objects whose constructors never run, as nvcc does.
#ifndef HIPLIFT_SHARED_H
#define HIPLIFT_SHARED_H

#define HIPLIFT_SHARED __shared__ __attribute__((loader_uninitialized))

// Clang leaves only an array uninitialised, so a single object is the first element of one. Its
// name is a constant reference, which lambdas do not capture.
#define HIPLIFT_STORAGE(name) name##_hiplift_storage[1]
// NOLINTNEXTLINE(bugprone-macro-parentheses): a declaration
// NOLINTNEXTLINE(bugprone-macro-parentheses): it is a declaration.
#define HIPLIFT_NAME(name) __attribute__((unused)) constexpr auto &name = name##_hiplift_storage[0]

#endif
