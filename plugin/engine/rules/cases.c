// `case` labels that HIP cannot have: enumerators that it lacks, and so never returns, and those
// that become the same as an earlier label.
#include "rule_families.h"
#include "syntax.h"

typedef struct switch_statement {
  const char *start, *end; // The end is sought only if a label needs it.
  map labels;              // From a target to the branch of its first label.
} switch_statement;

typedef struct switches {
  // The innermost statements that the scanner may still be in.
  switch_statement items[16];
  size_t count;
} switches;

enum { CAPACITY = sizeof((switches *)0)->items / sizeof(switch_statement) };

void enter_switch(translation *t, slice keyword) {
  switches *s = FAMILY_STATE(t, switches);
  if (s->count == CAPACITY)
    memmove(s->items, s->items + 1, --s->count * sizeof *s->items);
  s->items[s->count++] = (switch_statement){.start = keyword.end, .end = t->directive.end};
}

static const char *find_end(translation *t, const char *start) {
  lexer lex = {start, t->source.end, false};
  if (accept_token(&lex, "(") && skip_brackets(t, &lex) && accept_token(&lex, "{"))
    skip_block(&lex);
  return lex.at;
}

static switch_statement *find_switch(translation *t, const char *p) {
  for (switches *s = t->switches; s && s->count; s->count--) {
    switch_statement *last = &s->items[s->count - 1];
    if (!last->end)
      last->end = find_end(t, last->start);
    if (p < last->end)
      return last;
  }
  return NULL;
}

static bool is_repeated(translation *t, const char *p, slice target) {
  switch_statement *statement = find_switch(t, p);
  if (!statement)
    return false;
  branch_mark *mark = map_get(&statement->labels, target);
  if (mark && is_still_open(&t->branches, *mark))
    return true;
  mark = allocate(t, sizeof *mark);
  *mark = mark_branch(&t->branches);
  map_set(&t->memory, &statement->labels, target, mark);
  return false;
}

const char *drop_case_label(translation *t, slice enumerator, rule r) {
  lexer lex = lexer_at(t, enumerator.end);
  if (!accept_token(&lex, ":") || is_kept(r) || map_get(&t->macros, enumerator))
    return NULL;
  token keyword = token_before(t, enumerator.begin);
  slice label = {keyword.text.begin, lex.at};
  if (!token_is(keyword, "case") || slice_contains(label, "/"))
    return NULL;
  if (!is_unsupported(r) && !is_repeated(t, label.begin, slice_of(text_of(r, COLUMN_TARGET))))
    return NULL;
  replace(t, label,
          format_text(t, "/* case %s: %s */", text_of(r, COLUMN_SUBJECT),
                      is_unsupported(r) ? "not in HIP" : "one with an earlier case in HIP"));
  return label.end;
}
