// Answers questions about one name, for callers that have no source text.
#include "table.h"

static bool has_scope(void *scope, rule r) {
  return slice_is(*(slice *)scope, text_of(r, COLUMN_SCOPE));
}

static rule find_name(const rulebook *book, const char *name) {
  const char *colon = strrchr(name, ':');
  bool scoped = colon && colon > name;
  slice scope = {name, scoped ? colon - 1 : name};
  return find_rule(book, ROW_NAME, slice_of(scoped ? colon + 1 : name), has_scope, &scope);
}

bool hiplift_lookup(const char *name, const hiplift_options *options, hiplift_mapping *mapping) {
  table builtin = builtin_table();
  rulebook book = open_rulebook(&builtin, options ? options : &(hiplift_options){0});
  rule r = find_name(&book, name);
  if (!r.row)
    r = find_header_rule(&book, slice_of(name));
  if (!r.row)
    return false;
  const char *target = is_kept(r) ? name : text_of(r, COLUMN_TARGET);
  *mapping = (hiplift_mapping){
      .target = is_unsupported(r) ? NULL : target,
      .library = text_of(r, COLUMN_LIBRARY),
      .category = text_of(r, COLUMN_CATEGORY),
      .needs = text_of(r, COLUMN_NEEDS),
      .deprecated = text_of(r, COLUMN_DEPRECATED),
      .removed = text_of(r, COLUMN_REMOVED),
      .experimental = text_of(r, COLUMN_EXPERIMENTAL),
      .instead = text_of(r, COLUMN_INSTEAD),
      .note = text_of(r, COLUMN_NOTE),
      .lossy = text_of(r, COLUMN_LOSSY),
      .renumbered = has_flag(r, IS_RENUMBERED),
  };
  return true;
}
