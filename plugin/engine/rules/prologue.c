// The includes that a translated file gains.
#include "rule_families.h"

static const char runtime_header[] = "hip/hip_runtime.h";

static bool is_helper(const char *header) { return starts_with(slice_of(header), "hiplift/"); }

static void set_included(translation *t, const char *header, branch_mark where) {
  if (is_helper(header) && !map_get(&t->included, slice_of(header)))
    PUSH(&t->memory, t->helpers) = header;
  branch_mark *mark = allocate(t, sizeof *mark);
  *mark = where;
  map_set(&t->memory, &t->included, slice_of(header), mark);
}

static bool is_included(const translation *t, slice header) {
  const branch_mark *mark = map_get(&t->included, header);
  return mark && is_still_open(&t->branches, *mark);
}

void note_included(translation *t, const char *header) {
  // Whatever an include guard holds counts for the rest of the file.
  bool conditional = current_branch(&t->branches)->conditional;
  if (!is_included(t, slice_of(header)))
    set_included(t, header, conditional ? mark_branch(&t->branches) : (branch_mark){0});
}

static void require_header_if(translation *t, slice header, gate when) {
  if (is_included(t, header))
    return;
  if (when && *when)
    when = NULL; // No trait of a file turns false again.
  for (size_t i = 0; when && i < t->wanted.count; i++)
    if (t->wanted.items[i].gate == when && slice_is(header, t->wanted.items[i].name))
      return;
  wanted_header wanted = {arena_copy(&t->memory, header), when};
  PUSH(&t->memory, t->wanted) = wanted;
  if (!when)
    set_included(t, wanted.name, (branch_mark){0});
}

void require_header(translation *t, const char *header) {
  require_header_if(t, slice_of(header), NULL);
}

void require_headers_if(translation *t, const char *list, gate when) {
  for (const char *p = list, *end; *p; p = end + (*end == ',')) {
    end = strchrnul(p, ',');
    if (end != p)
      require_header_if(t, (slice){p, end}, when);
  }
}

// nvcc includes the runtime before a .cu file. Another file is taken to rely on that if it is
// `certain` to hold a kernel, or has included nothing that could declare what it uses.
void supply_implicit_includes(translation *t, bool certain) {
  bool conditional = current_branch(&t->branches)->conditional;
  if (t->file.is_unit || (!conditional && (certain || !t->file.has_supplier)))
    require_header(t, runtime_header);
}

static void write_settings(translation *t, text_buffer *prologue) {
  if (arch_of(&t->options) != HIPLIFT_DEFAULT_CUDA_ARCH)
    append_format(t, prologue, "#define HIPLIFT_CAPABILITY %u%s", t->options.cuda_arch,
                  t->line_end);
  if (t->options.native_warps)
    append_format(t, prologue, "#define HIPLIFT_WARP_NATIVE 1%s", t->line_end);
}

static void write_includes(translation *t, text_buffer *includes, map *written, bool runtime) {
  for (size_t i = 0; i < t->wanted.count; i++) {
    wanted_header wanted = t->wanted.items[i];
    if ((strcmp(wanted.name, runtime_header) == 0) != runtime || (wanted.gate && !*wanted.gate) ||
        map_get(written, slice_of(wanted.name)))
      continue;
    map_set(&t->memory, written, slice_of(wanted.name), t);
    set_included(t, wanted.name, (branch_mark){0});
    append_format(t, includes, "#include <%s>%s", wanted.name, t->line_end);
  }
}

const char *write_prologue(translation *t) {
  t->branches.depth = 0;
  t->file.is_host_only = !t->file.has_device_code;
  if (t->file.is_unit && peek_token(lexer_at(t, t->source.begin)).kind != TOKEN_END)
    supply_implicit_includes(t, true);
  text_buffer includes = {0};
  map written = {0};
  write_includes(t, &includes, &written, true);
  write_includes(t, &includes, &written, false);
  t->result.helpers = t->helpers.items;
  t->result.helper_count = t->helpers.count;

  text_buffer prologue = {0};
  if (t->helpers.count)
    write_settings(t, &prologue);
  if (prologue.length && starts_with(t->source, prologue.data) && !includes.length)
    return ""; // The file was translated before.
  append_slice(t, &prologue, slice_of(includes.data ? includes.data : ""));
  return prologue.data;
}
