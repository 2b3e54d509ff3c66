// Collects edits, and applies them.
#include "skip.h"
#include "state.h"

#include <stdlib.h>

static size_t count_line_ends(slice text) {
  size_t count = 0;
  for (const char *p = text.begin; (p = find_line_end(p, text.end)) < text.end; count++)
    p = skip_line_end(p, text.end);
  return count;
}

static const char *keep_lines(translation *t, slice range, const char *text) {
  size_t wanted = count_line_ends(range);
  size_t present = wanted ? count_line_ends(slice_of(text)) : 0;
  if (present >= wanted)
    return text;
  text_buffer padded = {0};
  append_slice(t, &padded, slice_of(text));
  for (; present < wanted; present++)
    append_format(t, &padded, "%s%s", t->directive.begin ? " \\" : "", t->line_end);
  return padded.data;
}

void replace_if(translation *t, slice range, const char *text, gate when) {
  pending_edit edit = {range, keep_lines(t, range, text), when, t->edits.count};
  PUSH(&t->memory, t->edits) = edit;
}

void replace(translation *t, slice range, const char *text) { replace_if(t, range, text, NULL); }

// At one place, insertions come first, in the order in which they were made.
static int compare_edits(const void *left, const void *right) {
  const pending_edit *a = left;
  const pending_edit *b = right;
  if (a->range.begin != b->range.begin)
    return a->range.begin < b->range.begin ? -1 : 1;
  if (!slice_length(a->range) != !slice_length(b->range))
    return slice_length(a->range) ? 1 : -1;
  return (a->sequence > b->sequence) - (a->sequence < b->sequence);
}

// Leaves the edits from `first` on in source order, without those whose gate is shut. Rules do not
// overlap on valid code; on garbage the earlier edit wins.
static void settle_edits(translation *t, size_t first, slice range) {
  for (size_t i = first + 1; i < t->edits.count; i++) {
    if (compare_edits(&t->edits.items[i - 1], &t->edits.items[i]) > 0) {
      qsort(t->edits.items + first, t->edits.count - first, sizeof(pending_edit), compare_edits);
      break;
    }
  }
  size_t kept = first;
  for (size_t i = first; i < t->edits.count; i++) {
    pending_edit edit = t->edits.items[i];
    if ((edit.gate && !*edit.gate) || edit.range.begin < range.begin || edit.range.end > range.end)
      continue;
    range.begin = edit.range.end;
    t->edits.items[kept++] = edit;
  }
  t->edits.count = kept;
}

static slice apply_edits(translation *t, size_t first, slice range) {
  size_t length = slice_length(range);
  for (size_t i = first; i < t->edits.count; i++)
    length += strlen(t->edits.items[i].text) - slice_length(t->edits.items[i].range);
  char *text = arena_allocate(&t->memory, length + 1);
  char *out = text;
  for (size_t i = first; i < t->edits.count; i++) {
    const pending_edit *edit = &t->edits.items[i];
    out = mempcpy(out, range.begin, (size_t)(edit->range.begin - range.begin));
    out = stpcpy(out, edit->text);
    range.begin = edit->range.end;
  }
  out = mempcpy(out, range.begin, slice_length(range));
  *out = '\0';
  return (slice){text, out};
}

const char *take_edits(translation *t, size_t first, slice range) {
  settle_edits(t, first, range);
  const char *text = apply_edits(t, first, range).begin;
  t->edits.count = first;
  return text;
}

static void put_first(translation *t, pending_edit edit) {
  PUSH(&t->memory, t->edits) = edit;
  memmove(t->edits.items + 1, t->edits.items, (t->edits.count - 1) * sizeof edit);
  t->edits.items[0] = edit;
}

void finish_edits(translation *t, const char *prologue) {
  settle_edits(t, 0, t->source);
  if (*prologue)
    put_first(t, (pending_edit){.range = point_at(t->source.begin), .text = prologue});
  slice text = apply_edits(t, 0, (slice){t->input.text, t->source.end});
  hiplift_edit *edits = arena_allocate(&t->memory, t->edits.count * sizeof *edits);
  for (size_t i = 0; i < t->edits.count; i++) {
    const pending_edit *edit = &t->edits.items[i];
    edits[i] = (hiplift_edit){(size_t)(edit->range.begin - t->input.text),
                              slice_length(edit->range), edit->text, strlen(edit->text)};
  }
  t->result.text = text.begin;
  t->result.length = slice_length(text);
  t->result.edits = edits;
  t->result.edit_count = t->edits.count;
  t->result.prologue_offset = (size_t)(t->source.begin - t->input.text);
  t->result.prologue_length = strlen(prologue);
}
