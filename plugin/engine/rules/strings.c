// String literals are data and stay as they are. These checks find CUDA that hides in them.
#include "rule_families.h"
#include "skip.h"

typedef struct embedded_code {
  const char *end; // Of the last literal in a run of adjacent ones that was reported.
} embedded_code;

static bool is_reported(translation *t, slice literal) {
  embedded_code *last = t->embedded_code;
  if (!last || last->end != token_before(t, literal.begin).text.end)
    return false;
  last->end = literal.end;
  return true;
}

static void report_embedded(translation *t, slice literal, const char *check, const char *message) {
  FAMILY_STATE(t, embedded_code)->end = literal.end;
  report(t, (slice){literal.begin, find_line_end(literal.begin, literal.end)}, HIPLIFT_WARNING,
         check, "", "%s", message);
}

static bool is_looked_up(const translation *t, slice literal) {
  lookback back = lookback_at(t, literal.begin);
  if (!leave_brackets(&back, '(', ')'))
    return false;
  slice callee = previous_token(&back).text;
  return slice_contains(callee, "dlsym") || slice_is(callee, "dlvsym") ||
         slice_contains(callee, "ProcAddress") || slice_contains(callee, "DriverEntryPoint");
}

static void check_name(translation *t, slice literal, slice name) {
  rule r = find_plain_rule(&t->book, name);
  if (!r.row || is_kept(r) || !is_looked_up(t, literal))
    return;
  const char *subject = text_of(r, COLUMN_SUBJECT);
  report(t, literal, HIPLIFT_WARNING, "name-lookup", subject,
         "'%s' is looked up by a string, which stays as it is; %s", subject,
         is_unsupported(r) ? "ROCm has no counterpart"
                           : format_text(t, "its translation is '%s'", text_of(r, COLUMN_TARGET)));
}

// libcuda.so.1, /usr/lib/libcublas.so, nvcuda.dll
static bool names_cuda_library(slice text) {
  const char *slash = memrchr(text.begin, '/', slice_length(text));
  if (slash)
    text.begin = slash + 1;
  if (!starts_with(text, "lib"))
    return slice_is(text, "nvcuda.dll");
  slice stem = {text.begin + strlen("lib"), skip_word(text.begin, text.end)};
  return starts_with((slice){stem.end, text.end}, ".so") &&
         slice_is_any(stem, "cuda cudart cublas cublasLt cudnn cufft curand cusolver cusparse "
                            "nvrtc nccl nvToolsExt");
}

void inspect_string(translation *t, slice literal) {
  if (slice_is(literal, "\"C\""))
    note_c_linkage(t, literal);
  if (slice_length(literal) < strlen("\"cuInit\"") && !t->embedded_code)
    return;
  if (is_reported(t, literal) || slice_length(literal) < strlen("\"cuInit\""))
    return;
  slice text = {literal.begin + 1, literal.end - 1};
  if (slice_contains(text, "__global__") && slice_contains(text, "void"))
    report_embedded(t, literal, "runtime-source",
                    "kernel source in a string is not translated; keep it in a file and translate "
                    "that, or check that it is also valid HIP");
  else if (slice_contains(text, ".target sm_"))
    report_embedded(t, literal, "module",
                    "AMD GPUs cannot load a PTX module; build its source as a HIP code object");
  else if (names_cuda_library(text))
    report(t, literal, HIPLIFT_WARNING, "name-lookup", "",
           "'%.*s' names an NVIDIA library; open its ROCm counterpart instead", SLICE_ARGS(text));
  else
    check_name(t, literal, text);
}
