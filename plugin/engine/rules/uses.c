// What using any row entails: its diagnostics, its headers and its count.
#include "rule_families.h"

static const char *name_of(translation *t, slice range, rule r) {
  if (r.row->kind == ROW_HEADER)
    return arena_copy(&t->memory, range);
  if (has_column(r, COLUMN_SCOPE))
    return format_text(t, "%s::%s", text_of(r, COLUMN_SCOPE), text_of(r, COLUMN_SUBJECT));
  return text_of(r, COLUMN_SUBJECT);
}

static const char *check_of(rule r, const char *fallback) {
  return has_column(r, COLUMN_CHECK) ? text_of(r, COLUMN_CHECK) : fallback;
}

// cuDNN is released apart from CUDA, and its rows give its own versions.
static const char *product_of(rule r) {
  return slice_is(slice_of(text_of(r, COLUMN_LIBRARY)), "dnn") ? "cuDNN" : "CUDA";
}

static const char *describe_remedy(translation *t, rule r) {
  text_buffer remedy = {0};
  if (has_column(r, COLUMN_INSTEAD))
    append_format(t, &remedy, "; use '%s' instead", text_of(r, COLUMN_INSTEAD));
  if (has_column(r, COLUMN_NOTE))
    append_format(t, &remedy, "; %s", text_of(r, COLUMN_NOTE));
  return remedy.data ? remedy.data : "";
}

static void report_unsupported(translation *t, slice range, rule r, const char *name) {
  const char *library =
      has_column(r, COLUMN_LIBRARY) ? format_text(t, " (%s)", text_of(r, COLUMN_LIBRARY)) : "";
  const char *history = "";
  if (has_column(r, COLUMN_REMOVED))
    history = format_text(t, ", and %s %s removed it", product_of(r), text_of(r, COLUMN_REMOVED));
  else if (has_column(r, COLUMN_DEPRECATED))
    history =
        format_text(t, ", and %s %s deprecated it", product_of(r), text_of(r, COLUMN_DEPRECATED));
  const char *form = r.row->kind == ROW_CALL ? "this form of " : "";
  report(t, range, HIPLIFT_BLOCKER,
         check_of(r, r.row->kind == ROW_HEADER ? "unsupported-header" : "unsupported"), name,
         "%s'%s'%s has no counterpart in %s%s%s", form, name, library,
         has_flag(r, WHEN_ROC) ? "the roc libraries" : "ROCm", history, describe_remedy(t, r));
}

static void report_supported(translation *t, slice range, rule r, const char *name) {
  if (has_column(r, COLUMN_LOSSY))
    report(t, range, HIPLIFT_WARNING, check_of(r, "lossy"), name, "'%s': %s", name,
           text_of(r, COLUMN_LOSSY));
  if (has_column(r, COLUMN_REMOVED))
    report(t, range, HIPLIFT_WARNING, "removed", name, "'%s' was removed in %s %s%s", name,
           product_of(r), text_of(r, COLUMN_REMOVED), describe_remedy(t, r));
  else if (has_column(r, COLUMN_DEPRECATED))
    report(t, range, HIPLIFT_WARNING, "deprecated", name, "'%s' is deprecated since %s %s%s", name,
           product_of(r), text_of(r, COLUMN_DEPRECATED), describe_remedy(t, r));
}

// An undefined macro reads as 0, so nothing else would tell that a branch has vanished.
static void check_value_in_condition(translation *t, slice range, rule r, const char *name) {
  if (t->in_condition && r.row->kind == ROW_NAME && !map_get(&t->macros, range) &&
      !is_tested_for_definition(t, range))
    report(t, range, HIPLIFT_WARNING, "unsupported", name,
           "'%s' has no counterpart in ROCm, so this condition reads it as 0", name);
}

static gate gate_of(const translation *t, rule r) {
  if (has_flag(r, ONLY_NVCC))
    return &t->file.has_device_code;
  if (has_flag(r, ONLY_CUDA))
    return &t->file.has_cuda;
  if (has_flag(r, ONLY_HOST))
    return &t->file.is_host_only;
  return has_flag(r, ONLY_C) ? &t->file.may_be_c : NULL;
}

bool use_rule(translation *t, slice range, rule r, const char *target) {
  const char *name = name_of(t, range, r);
  bool withheld = has_column(r, COLUMN_EXPERIMENTAL) && !t->options.experimental;
  bool applies = !is_unsupported(r) && !withheld;
  // A condition only asks about a name, and a macro of the file's own is not CUDA's.
  bool is_cuda = !t->in_condition && !map_get(&t->macros, range);
  if (!applies && !is_cuda) {
    check_value_in_condition(t, range, r, name);
    return false;
  }
  if (!is_kept(r))
    count_use(t, range.begin, name, applies ? target : NULL, text_of(r, COLUMN_LIBRARY),
              text_of(r, COLUMN_CATEGORY));
  if (is_unsupported(r))
    report_unsupported(t, range, r, name);
  else if (withheld)
    report(t, range, HIPLIFT_BLOCKER, "experimental", name,
           "'%s' becomes '%s', which is experimental in ROCm %s; the 'experimental' option allows "
           "it",
           name, target, text_of(r, COLUMN_EXPERIMENTAL));
  else if (is_cuda)
    report_supported(t, range, r, name);
  if (applies && has_column(r, COLUMN_NEEDS))
    require_headers_if(t, text_of(r, COLUMN_NEEDS), gate_of(t, r));
  return applies;
}
