// `header` rows.
#include "rule_families.h"
#include "skip.h"
#include "syntax.h"

// The last `extern "C" {`. Its end is sought only if a CUDA header is included after it.
typedef struct linkage_block {
  slice body;
} linkage_block;

void note_c_linkage(translation *t, slice literal) {
  lexer lex = lexer_at(t, literal.end);
  if (t->directive.begin || !accept_token(&lex, "{"))
    return;
  linkage_block *block = FAMILY_STATE(t, linkage_block);
  if (!block->body.end || block->body.end < lex.at)
    block->body = (slice){lex.at, NULL};
}

static bool has_c_linkage(translation *t, const char *p) {
  linkage_block *block = t->linkage_block;
  if (block && !block->body.end) {
    lexer lex = {block->body.begin, t->source.end, false};
    skip_block(&lex);
    block->body.end = lex.at;
  }
  return block && p < block->body.end;
}

static const char *target_of(translation *t, slice path, rule r) {
  const char *target = text_of(r, COLUMN_TARGET);
  if (is_kept(r))
    return arena_copy(&t->memory, path);
  // cuda.h and cuda_runtime_api.h are C, but their counterparts hold templates.
  if (slice_is_any(slice_of(target), "hip/hip_runtime.h hip/hip_runtime_api.h") &&
      has_c_linkage(t, path.begin))
    return "hiplift/c_linkage.h";
  if (!ends_with(slice_of(target), "/"))
    return target;
  path.begin += strlen(text_of(r, COLUMN_SUBJECT));
  return format_text(t, "%s%.*s", target, SLICE_ARGS(path));
}

static bool is_project_header(translation *t, slice path, bool angled) {
  return t->input.is_project_header &&
         t->input.is_project_header(t->input.context, arena_copy(&t->memory, path), angled);
}

// Returns the path that the translation includes.
static const char *map_path(translation *t, slice path, rule r, path_role role) {
  const char *target = target_of(t, path, r);
  t->file.has_cuda |= !is_kept(r);
  if ((role == PATH_MENTIONED && is_unsupported(r)) || !use_rule(t, path, r, target))
    return arena_copy(&t->memory, path);
  if (!is_kept(r))
    replace(t, path, target);
  return target;
}

static void follow_include(translation *t, const char *header, bool angled) {
  note_included(t, header);
  t->file.has_includes = true;
  t->file.has_supplier |= !angled || starts_with(slice_of(header), "hip");
  // nvcc would have included the runtime before any header of the project.
  if (!angled && t->file.is_unit && !is_left_alone(t))
    supply_implicit_includes(t, true);
}

const char *translate_path(translation *t, const char *p, path_role role) {
  enum { LONGEST_PATH = 4096 };
  size_t room = (size_t)(t->source.end - p);
  if (!room || (*p != '<' && *p != '"'))
    return p;
  bool angled = *p == '<';
  const char *line_end = find_line_end(p, p + (room < LONGEST_PATH ? room : LONGEST_PATH));
  slice path = {p + 1, memchr(p + 1, angled ? '>' : '"', (size_t)(line_end - p - 1))};
  if (!path.end)
    return p;
  rule r = is_left_alone(t) ? (rule){0} : find_header_rule(&t->book, path);
  bool is_mapped = r.row && !is_project_header(t, path, angled);
  const char *header = is_mapped ? map_path(t, path, r, role) : arena_copy(&t->memory, path);
  if (role == PATH_INCLUDED)
    follow_include(t, header, angled);
  return is_mapped ? path.end + 1 : p;
}
