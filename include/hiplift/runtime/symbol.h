// Device variables as arguments.
#ifndef HIPLIFT_RUNTIME_SYMBOL_H
#define HIPLIFT_RUNTIME_SYMBOL_H

// HIP defines this, to the same, only for a GPU compiler.
#ifndef HIP_SYMBOL
#define HIP_SYMBOL(X) X
#endif

// The address of a device variable, given the variable or, as in C, its address.
static inline const void *hipliftSymbol(const void *address) { return address; }

#ifdef __cplusplus
extern "C++" {
template <class Type> static inline const void *hipliftSymbol(const Type &variable) {
  return (const void *)__builtin_addressof(variable);
}
}
#endif

#endif
