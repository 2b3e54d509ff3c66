#include "parser.h"

#include "instructions.h"
#include "registers.h"

void add_need(ptx_parser *p, const char *header, const special_register *special) {
  for (const ptx_need *need = p->needs; need; need = need->next)
    if (need->special == special && strcmp(need->header, header) == 0)
      return;
  ptx_need *need = allocate(p->t, sizeof *need);
  *need = (ptx_need){p->needs, header, special};
  p->needs = need;
}

static void add_line(ptx_parser *p, const char *at, const char *text) {
  ptx_line *line = allocate(p->t, sizeof *line);
  *line = (ptx_line){NULL, text, (size_t)(at - template_of(p->statement).begin)};
  p->needs_block |= p->lines != NULL;
  *p->last_line = line;
  p->last_line = &line->next;
}

static bool parse_brace(ptx_parser *p, slice brace) {
  bool opens = slice_is(brace, "{");
  if (opens && p->depth == HIPLIFT_MAX_NESTING)
    return refuse(p, "its braces are nested too deeply");
  if (!opens && !p->depth)
    return refuse(p, "its braces span several statements");
  if (!opens)
    close_register_scope(p);
  p->depth += opens ? 1 : -1;
  add_line(p, brace.begin, opens ? "{" : "}");
  return true;
}

// Parses what follows `@`, and returns the start of an `if` statement or NULL.
static const char *parse_guard(ptx_parser *p) {
  bool is_negated = accept_ptx_token(&p->rest, "!");
  bool is_predicate = false;
  slice name = next_ptx_token(&p->rest).text;
  const char *predicate = find_register(p, name, &is_predicate);
  p->needs_block = true;
  if (predicate)
    return format_text(p->t, "if (%s%s) ", is_negated ? "!" : "", predicate);
  p->instruction = peek_ptx_token(p->rest).text;
  refuse(p, "its predicate is not declared in this statement");
  return NULL;
}

static const char *parse_directive(ptx_parser *p, const instruction_name *name) {
  p->needs_block = true;
  if (slice_is(name->parts[0], "reg") && name->part_count == 1 && name->type_count == 1 &&
      name->types[0]->class != CLASS_OTHER)
    return declare_registers(p, name->types[0]);
  refuse(p, "hiplift has no equivalent");
  return NULL;
}

static bool parse_statement(ptx_parser *p) {
  const char *at = peek_ptx_token(p->rest).text.begin;
  const char *guard = accept_ptx_token(&p->rest, "@") ? parse_guard(p) : "";
  if (!guard)
    return false;
  ptx_token first = next_ptx_token(&p->rest);
  if (first.kind != PTX_WORD)
    return false;
  if (accept_ptx_token(&p->rest, ":")) // A label does nothing, since any branch is refused.
    return true;
  p->instruction = first.text;
  instruction_name name;
  if (!parse_instruction_name(p, first.text, &name))
    return refuse(p, "hiplift has no equivalent");
  const char *text =
      *first.text.begin == '.' ? parse_directive(p, &name) : translate_instruction(p, &name);
  if (!text || !accept_ptx_token(&p->rest, ";"))
    return false;
  add_line(p, at, format_text(p->t, "%s%s;", guard, text));
  return true;
}

// Returns what is inside a pair of braces around all of `text`, or else `text`.
static slice strip_braces(slice text) {
  slice rest = text;
  if (!accept_ptx_token(&rest, "{"))
    return text;
  const char *begin = rest.begin;
  size_t depth = 1;
  ptx_token next;
  do {
    next = next_ptx_token(&rest);
    depth += slice_is(next.text, "{");
    depth -= slice_is(next.text, "}");
  } while (depth && next.kind != PTX_END);
  return !depth && peek_ptx_token(rest).kind == PTX_END ? (slice){begin, next.text.begin} : text;
}

bool parse_template(ptx_parser *p) {
  p->rest = strip_braces(template_of(p->statement));
  p->last_line = &p->lines;
  for (ptx_token next; (next = peek_ptx_token(p->rest)).kind != PTX_END;) {
    if (accept_ptx_token(&p->rest, ";"))
      continue;
    bool is_brace = accept_ptx_token(&p->rest, "{") || accept_ptx_token(&p->rest, "}");
    if (!(is_brace ? parse_brace(p, next.text) : parse_statement(p)))
      return refuse(p, "its operands have a form that hiplift does not support");
  }
  return !p->depth || refuse(p, "its braces span several statements");
}
