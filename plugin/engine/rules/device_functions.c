// Tells whether a position is in the body of a kernel or a device function.
#include "rule_families.h"
#include "syntax.h"

// The last function declared for the device. Its body is sought only if someone asks.
typedef struct device_function {
  const char *specifier;
  slice body;
} device_function;

void note_execution_space(translation *t, slice keyword) {
  device_function *function = FAMILY_STATE(t, device_function);
  if (t->directive.begin || (function->body.end && keyword.begin < function->body.end))
    return;
  *function = (device_function){.specifier = keyword.end};
  if (token_is(token_before(t, keyword.begin), "__host__"))
    function->specifier = NULL;
}

static slice find_body(translation *t, const char *specifier) {
  lexer lex = {specifier, t->source.end, false};
  bool has_parameters = false;
  for (token k; !token_is(k = next_token(&lex), "{");) {
    if (k.kind == TOKEN_END || k.kind == TOKEN_DIRECTIVE ||
        token_is_any(k, "; = } __host__ __device__ __global__") ||
        (token_is(k, "(") && !skip_brackets(t, &lex)))
      return point_at(specifier);
    has_parameters |= token_is(k, "(");
  }
  slice body = point_at(lex.at);
  if (has_parameters && skip_block(&lex))
    body.end = lex.at;
  return body;
}

bool is_in_device_function(translation *t, const char *p) {
  device_function *function = t->device_function;
  if (!function || !function->specifier || t->directive.begin)
    return false;
  if (!function->body.end)
    function->body = find_body(t, function->specifier);
  return function->body.begin <= p && p < function->body.end;
}
