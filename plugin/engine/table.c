#include "table.h"
#include "map.h"

static rule rule_at(const table *t, uint32_t number) {
  return (rule){number ? &t->rows[number - 1] : NULL, t->strings};
}

// A null byte in `subject` ends the comparison early, and the length then tells them apart.
static bool is_subject(const char *known, slice subject) {
  size_t length = slice_length(subject);
  return strncmp(known, subject.begin, length) == 0 && strlen(known) == length;
}

size_t find_slot(const table *t, slice subject) {
  for (size_t i = hash_text(subject);; i++) {
    size_t slot = i & (t->slot_count - 1);
    rule r = rule_at(t, t->slots[slot]);
    if (!r.row || is_subject(text_of(r, COLUMN_SUBJECT), subject))
      return slot;
  }
}

rule first_rule(const table *t, slice subject) {
  bool may_exist = slice_length(subject) && passes_filter(t, filter_key(subject));
  return rule_at(t, may_exist ? t->slots[find_slot(t, subject)] : 0);
}

rule next_rule(const table *t, rule r) { return rule_at(t, r.row->next); }

rulebook open_rulebook(const table *builtin, const hiplift_options *options) {
  rulebook book = {.inactive =
                       (options->roc ? 0U : WHEN_ROC) | (options->native_warps ? 0U : WHEN_NATIVE)};
  const table *own = table_of(options->rules);
  if (own)
    book.tables[book.table_count++] = *own;
  book.tables[book.table_count++] = *builtin;
  return book;
}

static int specificity(rule r) {
  return 8 * has_column(r, COLUMN_SCOPE) + 4 * has_flag(r, WHEN_ROC | WHEN_NATIVE) +
         2 * has_flag(r, ONLY_CALL | ONLY_NAMESPACE | ONLY_MEMBER | ONLY_PROBE) +
         (r.row->argument_count != ANY_COUNT);
}

// A name row hides the call rows of later tables, and, if it has a `when`, those that have none.
static bool is_hidden_call(rule call, rule name) {
  return name.row && has_flag(name, WHEN_ROC | WHEN_NATIVE) &&
         (!call.row || !has_flag(call, WHEN_ROC | WHEN_NATIVE));
}

rule find_rule(const rulebook *book, row_kind kind, slice subject, rule_filter *accepts,
               void *context) {
  for (const table *t = book->tables; t < book->tables + book->table_count; t++) {
    rule best = {0};
    rule name = {0};
    for (rule r = first_rule(t, subject); r.row; r = next_rule(t, r)) {
      if (has_flag(r, book->inactive))
        continue;
      if (r.row->kind == ROW_NAME && (!name.row || specificity(r) > specificity(name)))
        name = r;
      if (r.row->kind == kind && (!best.row || specificity(r) > specificity(best)) &&
          (!accepts || accepts(context, r)))
        best = r;
    }
    if (kind == ROW_CALL && name.row)
      return is_hidden_call(best, name) ? (rule){0} : best;
    if (best.row)
      return best;
  }
  return (rule){0};
}

static bool is_plain(void *context, rule r) {
  (void)context;
  return !has_column(r, COLUMN_SCOPE) &&
         !has_flag(r, ONLY_CALL | ONLY_MEMBER | ONLY_NAMESPACE | ONLY_PROBE);
}

rule find_plain_rule(const rulebook *book, slice name) {
  return find_rule(book, ROW_NAME, name, is_plain, NULL);
}

rule find_header_rule(const rulebook *book, slice path) {
  enum { LONGEST_PATH = 4096 };
  while (slice_length(path) && slice_length(path) < LONGEST_PATH) {
    rule r = find_rule(book, ROW_HEADER, path, NULL, NULL);
    if (r.row)
      return r;
    do
      path.end--;
    while (slice_length(path) && path.end[-1] != '/');
  }
  return (rule){0};
}
