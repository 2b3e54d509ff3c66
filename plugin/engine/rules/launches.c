// Kernel launches: `kernel<<<grid, block, bytes, stream>>>(arguments)`.
#include "rule_families.h"
#include "skip.h"
#include "syntax.h"

enum { MAX_CONFIGURATION = 4, MAX_KERNEL_PARTS = 64 };

typedef struct launch {
  slice kernel, open;
  argument_list configuration;
} launch;

static bool is_statement_keyword(token k) {
  return token_is_any(k, "if else do for while switch return constexpr");
}

// Moves before one part of a kernel's expression: a name, or something in parentheses, with any
// template arguments, calls and subscripts after it.
static bool leave_part(lookback *back) {
  for (int left = MAX_KERNEL_PARTS; left; left--) {
    token k = previous_token(back);
    if (k.kind == TOKEN_WORD || k.kind == TOKEN_NUMBER)
      return true;
    const char *pair = k.kind == TOKEN_PUNCTUATOR ? strchr("><)(][", *k.text.begin) : NULL;
    if (!pair || !token_is_any(k, "> ) ]") || !leave_brackets(back, pair[1], pair[0]))
      return false;
    token before = peek_previous(*back);
    if (*pair == ')' &&
        (before.kind == TOKEN_WORD ? is_statement_keyword(before) : !token_is_any(before, "> ]")))
      return true;
  }
  return false;
}

// Tells the colon of a label from that of `a ? b : c`.
static bool follows_case(lookback back) {
  for (int left = MAX_KERNEL_PARTS; left; left--) {
    token k = previous_token(&back);
    if (token_is_any(k, "case default"))
      return true;
    if (k.kind == TOKEN_END || token_is_any(k, "? ; { }"))
      break;
  }
  return false;
}

// Finds the kernel of a launch that is a whole statement, which hipLaunchKernelGGL must be.
static bool find_kernel(const translation *t, launch *l) {
  lookback back = lookback_at(t, l->open.begin);
  l->kernel.end = peek_previous(back).text.end;
  for (int left = MAX_KERNEL_PARTS; left && leave_part(&back); left--) {
    accept_previous(&back, "template");
    l->kernel.begin = back.at;
    token joint = previous_token(&back);
    if (token_is(joint, "::")) {
      token scope = peek_previous(back);
      if (token_is(scope, ">") || (scope.kind == TOKEN_WORD && !is_statement_keyword(scope)))
        continue;
      l->kernel.begin = back.at;
      joint = scope;
    } else if (token_is_any(joint, ". -> ##")) {
      continue;
    }
    return joint.kind == TOKEN_END || joint.kind == TOKEN_DIRECTIVE ||
           token_is_any(joint, "; { } ) else do") || (token_is(joint, ":") && follows_case(back));
  }
  return false;
}

static void wrap(translation *t, slice range, const char *prefix) {
  replace(t, point_at(range.begin), prefix);
  replace(t, point_at(range.end), ")");
}

static slice with_blanks_around(const translation *t, slice range) {
  const char *p = range.begin;
  while (is_blank(p[-1]))
    p--;
  return (slice){is_line_end(p[-1]) ? range.begin : p, skip_blanks(range.end, t->source.end)};
}

// A launch that the macro cannot express keeps its chevrons, which HIP also accepts.
static bool convert_launch(translation *t, launch *l, lexer lex) {
  const argument_list *list = &l->configuration;
  if (list->count < 2 || list->count > MAX_CONFIGURATION || list->has_directive ||
      list->is_variadic || !accept_token(&lex, "("))
    return false;
  slice paren = {lex.at - 1, lex.at};
  bool has_arguments = !token_is(peek_token(lex), ")");
  argument_list arguments;
  if (!read_arguments(t, &lex, &arguments) || arguments.has_directive || !find_kernel(t, l))
    return false;
  token next = peek_token(lex);
  if (next.kind != TOKEN_END && !token_is(next, ";"))
    return false;

  bool may_hold_commas = t->directive.begin || slice_contains(l->kernel, "<");
  replace(t, point_at(l->kernel.begin), "hipLaunchKernelGGL(");
  if (may_hold_commas)
    wrap(t, l->kernel, "HIP_KERNEL_NAME(");
  replace(t, with_blanks_around(t, l->open), ", ");
  for (size_t i = 0; i < list->count; i++)
    if (i < 2 || list->items[i].has_comma)
      wrap(t, list->items[i].text, i < 2 ? "dim3(" : "(");
  static const char *const defaults[] = {", 0, 0", ", 0", ""};
  replace(t, with_blanks_around(t, list->close), defaults[list->count - 2]);
  replace(t, paren, has_arguments ? ", " : "");
  return true;
}

static void close_up(translation *t, slice chevrons, const char *text) {
  if (slice_length(chevrons) != strlen(text))
    replace(t, chevrons, text);
}

const char *translate_launch(translation *t, const char *chevrons) {
  launch l;
  l.open = (slice){chevrons, match_repeated(chevrons, t->source.end, '<', 3)};
  if (!l.open.end)
    return chevrons + 1;
  const char *more = l.open.end;
  while (more < t->source.end && *more == '<')
    more++;
  lexer lex = lexer_at(t, l.open.end);
  if (more != l.open.end || token_is(token_before(t, chevrons), "operator") ||
      !read_launch_configuration(t, &lex, &l.configuration))
    return more;

  t->file.has_cuda = t->file.has_device_code = true;
  if (!t->directive.begin)
    supply_implicit_includes(t, true);
  if (is_in_device_function(t, chevrons))
    report(t, l.open, HIPLIFT_BLOCKER, "device-launch", "",
           "device code launches a kernel, which AMD GPUs cannot do; launch it from the host");
  if (t->options.hip_kernel_execution_syntax && convert_launch(t, &l, lex)) {
    count_use(t, chevrons, "<<<>>>", "hipLaunchKernelGGL", "runtime", "kernel_launch");
  } else {
    close_up(t, l.open, "<<<");
    close_up(t, l.configuration.close, ">>>");
  }
  for (size_t i = 0; i < 2 && i < l.configuration.count; i++)
    convert_launch_shape(t, l.configuration.items[i].text);
  return l.open.end;
}
