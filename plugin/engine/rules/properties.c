// `properties.warpSize`, where a branch written for HIP has made `properties` HIP's own struct:
// through hipDeviceProp_t, or an alias in its manner such as gpuDeviceProp. That struct has the
// member under CUDA's name only, so here it keeps that name.
#include "rule_families.h"
#include "skip.h"

static void index_variables(translation *t) {
  static const char stem[] = "eviceProp";
  t->property_variables = allocate(t, sizeof(map));
  for (const char *p = t->source.begin;
       (p = memmem(p, (size_t)(t->source.end - p), stem, strlen(stem)));) {
    slice type = {p, skip_word(p, t->source.end)};
    while (type.begin > t->source.begin && is_word_byte(type.begin[-1]))
      type.begin--;
    p = type.end;
    if (!is_lower(*type.begin) || slice_is_any(type, "cudaDeviceProp hipliftDeviceProp") ||
        !(ends_with(type, "Prop") || ends_with(type, "Prop_t")))
      continue;
    const char *name = p;
    while (name < t->source.end && (is_blank(*name) || *name == '*' || *name == '&'))
      name++;
    map_set(&t->memory, t->property_variables, (slice){name, skip_word(name, t->source.end)}, t);
  }
}

bool is_member_of_hip_properties(translation *t, slice member) {
  lookback back = lookback_at(t, member.begin);
  if (!token_is_any(previous_token(&back), ". ->"))
    return false;
  if (accept_previous(&back, "]") && !leave_brackets(&back, '[', ']'))
    return false;
  if (!t->property_variables)
    index_variables(t);
  token object = previous_token(&back);
  return object.kind == TOKEN_WORD && map_get(t->property_variables, object.text);
}
