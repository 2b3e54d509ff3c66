// A macro that is `__host__ __device__` only under __CUDA_ARCH__. nvcc checks what a kernel calls
// in the device pass alone, but Clang also does in the host pass; so the macro's definition for
// that pass gains the specifiers too.
#include "rule_families.h"

// `__device__` alone could also mark a variable, which the host must keep as its own.
static bool marks_device_functions(lexer body) {
  bool for_device = false;
  bool for_functions = false;
  for (token k; (k = next_token(&body)).kind != TOKEN_END;) {
    if (!token_is_any(k, "__device__ __host__ inline __inline__ __forceinline__ static constexpr"))
      return false;
    for_device |= token_is(k, "__device__");
    for_functions |= token_is_any(k, "__host__ inline __inline__ __forceinline__");
  }
  return for_device && for_functions;
}

static bool holds_only_plain_specifiers(lexer body) {
  for (token k; (k = next_token(&body)).kind != TOKEN_END;)
    if (!token_is_any(k, "__host__ inline __inline__ __forceinline__ static constexpr"))
      return false;
  return true;
}

void follow_specifier_macro(translation *t, slice name, lexer body) {
  worlds excluded = current_branch(&t->branches)->excluded & HIP_WORLDS;
  bool for_device = excluded == WORLD_HOST && marks_device_functions(body);
  if (t->parameters.begin ||
      !(for_device || (excluded == WORLD_DEVICE && holds_only_plain_specifiers(body))))
    return;
  bool *is_marked = map_get(&t->specifier_macros, name);
  if (!is_marked) {
    is_marked = allocate(t, sizeof *is_marked);
    map_set(&t->memory, &t->specifier_macros, name, is_marked);
  }
  if (for_device) {
    *is_marked = true;
    return;
  }
  replace_if(t, point_at(name.end), " HIPLIFT_HOST_DEVICE", is_marked);
  require_headers_if(t, "hiplift/host_device.h", is_marked);
}
