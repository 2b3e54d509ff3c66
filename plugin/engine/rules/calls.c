// `call` rows.
//
// The new arguments fill the places of the old ones in order. Commas, comments and line ends
// between the places stay where they are.
#include "call_pattern.h"
#include "rule_families.h"
#include "skip.h"
#include "syntax.h"
#include "text.h"

typedef struct call {
  translation *t;
  argument_list list;
  call_pattern pattern;
  const char *translated[MAX_ARGUMENTS];
  unsigned uses[MAX_ARGUMENTS];
} call;

static bool fits_arguments(void *context, rule r) {
  call *c = context;
  if (r.row->argument_count != ANY_COUNT &&
      (r.row->argument_count != c->list.count || c->list.is_variadic))
    return false;
  return is_unsupported(r) ||
         (!parse_call_pattern(slice_of(text_of(r, COLUMN_TARGET)), &c->pattern) &&
          c->pattern.required + c->list.is_variadic <= c->list.count);
}

static size_t count_new_arguments(const call *c) {
  return c->pattern.count + (c->pattern.has_rest ? c->list.count - c->pattern.rest : 0);
}

// Says whether each old argument stands once in the new one at its place, and nowhere else.
static bool keeps_places(const call *c) {
  if (c->pattern.has_rest ? c->pattern.rest != c->pattern.count : c->pattern.count < c->list.count)
    return false;
  for (size_t i = 0; i < c->pattern.count; i++) {
    slice text = c->pattern.arguments[i];
    size_t number = 0;
    slice first = find_placeholder(text, &number);
    if (slice_length(first) ? number != i : i < c->list.count)
      return false;
    if (slice_length(find_placeholder((slice){first.end, text.end}, &number)))
      return false;
  }
  return true;
}

// An argument that is used again is copied without its line ends.
static void append_old_argument(call *c, text_buffer *text, size_t number) {
  const char *translated = c->translated[number];
  append_slice(c->t, text,
               slice_of(c->uses[number] ? join_lines(c->t, slice_of(translated)) : translated));
  c->uses[number]++;
}

static void append_new_argument(call *c, text_buffer *text, size_t index) {
  if (index >= c->pattern.count) {
    append_old_argument(c, text, c->pattern.rest + index - c->pattern.count);
    return;
  }
  size_t number = 0;
  for (slice rest = c->pattern.arguments[index]; slice_length(rest);) {
    slice placeholder = find_placeholder(rest, &number);
    append_slice(c->t, text, (slice){rest.begin, placeholder.begin});
    if (slice_length(placeholder))
      append_old_argument(c, text, number);
    rest.begin = placeholder.end;
  }
}

static void append_extra_arguments(call *c, text_buffer *text) {
  for (size_t i = c->list.count; i < count_new_arguments(c); i++) {
    append_slice(c->t, text, slice_of(i ? ", " : ""));
    append_new_argument(c, text, i);
  }
}

static void insert(translation *t, const char *p, slice text) {
  if (slice_length(text))
    replace(t, point_at(p), arena_copy(&t->memory, text));
}

static const char *end_of_arguments(const call *c) {
  return c->list.count ? c->list.items[c->list.count - 1].text.end : c->list.open;
}

// The arguments are scanned where they stand.
static void edit_in_place(call *c) {
  for (size_t i = 0; i < c->pattern.count && i < c->list.count; i++) {
    slice text = c->pattern.arguments[i];
    size_t number = 0;
    slice placeholder = find_placeholder(text, &number);
    insert(c->t, c->list.items[i].text.begin, (slice){text.begin, placeholder.begin});
    insert(c->t, c->list.items[i].text.end, (slice){placeholder.end, text.end});
  }
  text_buffer extra = {0};
  append_extra_arguments(c, &extra);
  if (extra.length)
    insert(c->t, end_of_arguments(c), slice_of(extra.data));
}

// What stands before a place that is no longer used stays if it holds a comment or a line end.
static void append_unless_blank(translation *t, text_buffer *text, slice gap) {
  if (skip_blanks(gap.begin, gap.end) != gap.end)
    append_slice(t, text, gap);
}

// Returns the first `++`, `--` or assignment in an argument, or an empty slice.
static slice find_side_effect(slice text) {
  lexer lex = {text.begin, text.end, true};
  for (token k; (k = next_token(&lex)).kind != TOKEN_END;) {
    bool doubled = *k.text.end == *k.text.begin;
    if (token_is(k, "=") ? !doubled && !strchr("=!<>[", k.text.begin[-1])
                         : doubled && token_is_any(k, "+ -"))
      return k.text;
  }
  return (slice){0};
}

// An argument that is dropped or repeated is no longer evaluated once.
static void report_side_effects(const call *c) {
  for (size_t i = 0; i < c->list.count; i++) {
    slice effect = c->uses[i] == 1 ? (slice){0} : find_side_effect(c->list.items[i].text);
    if (effect.begin)
      report(c->t, effect, HIPLIFT_WARNING, "call", arena_copy(&c->t->memory, c->pattern.callee),
             "'%.*s' %s this argument, so move its side effect out of the call",
             SLICE_ARGS(c->pattern.callee), c->uses[i] ? "repeats" : "drops");
  }
}

static void move_arguments(call *c) {
  for (size_t i = 0; i < c->list.count; i++)
    c->translated[i] = translate_range(c->t, c->list.items[i].text);
  text_buffer text = {0};
  append_slice(c->t, &text, slice_of(""));
  const argument *items = c->list.items;
  for (size_t i = 0; i < c->list.count; i++) {
    if (i < count_new_arguments(c)) {
      if (i)
        append_slice(c->t, &text, (slice){items[i - 1].text.end, items[i].text.begin});
      append_new_argument(c, &text, i);
    } else if (i) {
      append_unless_blank(c->t, &text, (slice){items[i - 1].text.end, items[i - 1].end});
      append_unless_blank(c->t, &text, (slice){items[i - 1].end + 1, items[i].text.begin});
    }
  }
  append_extra_arguments(c, &text);
  report_side_effects(c);
  replace(c->t, (slice){items[0].text.begin, end_of_arguments(c)}, text.data);
}

// Only the arguments before a preprocessor line have a certain number.
static bool survives_directive(const call *c, rule r) {
  if (is_unsupported(r) || !c->pattern.has_rest || !keeps_places(c))
    return false;
  lexer lex = {c->list.open,
               c->pattern.count ? c->list.items[c->pattern.count - 1].end : c->list.open, false};
  for (token k; (k = next_token(&lex)).kind != TOKEN_END;)
    if (k.kind == TOKEN_DIRECTIVE)
      return false;
  return true;
}

static const char *rewrite_call(call *c, slice range, rule r) {
  translation *t = c->t;
  if (is_unsupported(r)) {
    use_rule(t, range, r, NULL);
    return range.end;
  }
  const char *callee = arena_copy(&t->memory, c->pattern.callee);
  if (!use_rule(t, range, r, callee))
    return range.end;
  replace(t, range, callee);
  if (keeps_places(c)) {
    edit_in_place(c);
    return range.end;
  }
  move_arguments(c);
  return end_of_arguments(c);
}

const char *translate_call(translation *t, slice range, slice name) {
  lexer lex = lexer_at(t, range.end);
  if (!accept_token(&lex, "(") || !find_rule(&t->book, ROW_CALL, name, NULL, NULL).row)
    return NULL;
  call c = {.t = t};
  if (!read_arguments(t, &lex, &c.list) || declares_parameters(&c.list))
    return NULL;
  rule r = find_rule(&t->book, ROW_CALL, name, fits_arguments, &c);
  if (r.row && !is_unsupported(r))
    parse_call_pattern(slice_of(text_of(r, COLUMN_TARGET)), &c.pattern);
  bool is_certain =
      c.list.has_directive ? r.row && survives_directive(&c, r) : r.row || !c.list.is_variadic;
  if (is_certain)
    return r.row ? rewrite_call(&c, range, r) : NULL;
  report(t, range, HIPLIFT_WARNING, "call", arena_copy(&t->memory, name),
         "the arguments of '%.*s' may need to change, but %s hides them", SLICE_ARGS(name),
         c.list.has_directive ? "a preprocessor line" : "a variable argument list");
  return NULL;
}
