// A program's own operators on vector types. CUDA has none and HIP has many, so the program's must
// be made to win; hiplift/operators.h explains the macros that are added here.
#include "rule_families.h"
#include "scanner.h"
#include "skip.h"
#include "syntax.h"
#include "text.h"

static const char helper[] = "hiplift/operators.h";

// The operators that HIP defines, with a name for each.
static const struct {
  const char *symbol, *name;
} known_operators[] = {
    {"+", "add"},
    {"-", "subtract"},
    {"*", "multiply"},
    {"/", "divide"},
    {"%", "remainder"},
    {"^", "xor"},
    {"|", "or"},
    {"&", "and"},
    {"<<", "left_shift"},
    {">>", "right_shift"},
    {"==", "equal"},
    {"!=", "unequal"},
    {"+=", "add_to"},
    {"-=", "subtract_from"},
    {"*=", "multiply_by"},
    {"/=", "divide_by"},
    {"%=", "remainder_by"},
    {"^=", "xor_with"},
    {"|=", "or_with"},
    {"&=", "and_with"},
    {"<<=", "left_shift_by"},
    {">>=", "right_shift_by"},
    {"++", "increment"},
    {"--", "decrement"},
};
enum { OPERATOR_COUNT = sizeof known_operators / sizeof *known_operators };

typedef struct operators {
  map aliases; // The file's typedefs of vector types.
  LIST(const char *) vectors;
  // The end of each operator's last template. Forwarders go there, and serve the earlier ones too.
  const char *template_ends[OPERATOR_COUNT];
  int template_width; // The most elements that a template takes its operand to have.
} operators;

typedef enum operand { OPERAND_OTHER, OPERAND_SCALAR, OPERAND_GENERIC, OPERAND_VECTOR } operand;

typedef struct own_operator {
  slice keyword, symbol;
  size_t index;              // In known_operators; OPERATOR_COUNT for a macro's parameter.
  slice head;                // From `template` or the first specifier to the keyword.
  slice template_parameters; // Or {0}.
  argument_list parameters;
  declaration_kind kind;
  const char *body, *end;
} own_operator;

static void note_alias(translation *t, slice name) {
  lookback back = lookback_at(t, name.begin);
  token alias = {0};
  if (accept_previous(&back, "typedef"))
    alias = peek_token(lexer_at(t, name.end));
  else if (accept_previous(&back, "="))
    alias = previous_token(&back);
  else if (t->directive.begin && peek_previous(back).kind == TOKEN_END)
    alias = (token){TOKEN_WORD, t->macro_name};
  if (alias.kind == TOKEN_WORD && alias.text.begin)
    map_set(&t->memory, &t->operators->aliases, alias.text, t);
}

void note_vector_type(translation *t, slice name, rule r) {
  operators *state = FAMILY_STATE(t, operators);
  token next = peek_token(lexer_at(t, name.end));
  // A portable header may define the types for compilers that lack them.
  if (token_is(next, "{") && token_is(token_before(t, name.begin), "struct") &&
      !current_branch(&t->branches)->conditional)
    t->file.defines_vectors = true;
  t->file.has_vectors = !t->file.defines_vectors;
  note_alias(t, name);
  if (slice_is(name, "uint3"))
    note_index_variable(t, name);
  if (map_get(&state->aliases, name))
    return;
  map_set(&t->memory, &state->aliases, name, t);
  if (!is_unsupported(r) && !has_column(r, COLUMN_NEEDS))
    PUSH(&t->memory, state->vectors) = text_of(r, is_kept(r) ? COLUMN_SUBJECT : COLUMN_TARGET);
}

static bool is_vector(translation *t, slice word) {
  rule r = find_plain_rule(&t->book, word);
  return (r.row && has_flag(r, IS_VECTOR)) || map_get(&FAMILY_STATE(t, operators)->aliases, word);
}

static bool is_template_parameter(const own_operator *op, slice word) {
  lexer lex = {op->template_parameters.begin, op->template_parameters.end, false};
  for (token k; lex.at && (k = next_token(&lex)).kind != TOKEN_END;)
    if (token_is_any(k, "class typename") && slices_equal(peek_token(lex).text, word))
      return true;
  return false;
}

// Returns what kind of type a parameter has, and stores its names.
static operand read_operand(translation *t, const own_operator *op, size_t index,
                            operand_names *names) {
  slice text = op->parameters.items[index].text;
  lexer lex = {text.begin, text.end, false};
  token type = next_token(&lex);
  while (is_qualifier(type) || token_is_any(type, ":: struct"))
    type = next_token(&lex);
  *names = (operand_names){0};
  bool is_pasted = false;
  bool is_plain = true;
  for (token k, last = type; (k = next_token(&lex)).kind != TOKEN_END; last = k) {
    is_pasted |= token_is(k, "##");
    is_plain &= !token_is_any(k, "< :: * [ (");
    bool is_name = k.kind == TOKEN_WORD && !is_qualifier(k) && !is_builtin_type_word(k);
    names->name = is_name && !token_is_any(last, "## ::") ? k.text : (slice){0};
  }
  if (!is_plain || type.kind != TOKEN_WORD)
    return OPERAND_OTHER;
  if (is_pasted || is_macro_parameter(t, type.text) || is_template_parameter(op, type.text))
    return OPERAND_GENERIC;
  if (!is_builtin_type_word(type) && !find_plain_rule(&t->book, type.text).row)
    names->type = type.text;
  return is_vector(t, type.text) ? OPERAND_VECTOR : OPERAND_SCALAR;
}

static bool read_symbol(const translation *t, lexer *lex, own_operator *op) {
  op->symbol = next_token(lex).text;
  if (!slice_length(op->symbol))
    return false;
  while (!is_word_byte(*op->symbol.begin) && slice_length(op->symbol) < strlen("<<=") &&
         peek_token(*lex).kind == TOKEN_PUNCTUATOR && !token_is(peek_token(*lex), "("))
    op->symbol.end = next_token(lex).text.end;
  for (op->index = 0; op->index < OPERATOR_COUNT; op->index++)
    if (slice_is(op->symbol, known_operators[op->index].symbol))
      return true;
  if (!is_macro_parameter(t, op->symbol))
    return false;
  if (accept_token(lex, "##") && accept_token(lex, "="))
    op->symbol.end = lex->at;
  return true;
}

static void read_head(translation *t, own_operator *op) {
  enum { MAX_HEAD_TOKENS = 512 };
  lookback back = lookback_at(t, op->keyword.begin);
  op->head = point_at(op->keyword.begin);
  for (int left = MAX_HEAD_TOKENS; left; left--) {
    token k = previous_token(&back);
    if (k.kind == TOKEN_END || k.kind == TOKEN_DIRECTIVE || token_is_any(k, "; { } :"))
      return;
    op->head.begin = k.text.begin;
    lexer lex = lexer_at(t, k.text.end);
    if (token_is(k, "template") && accept_token(&lex, "<")) {
      const char *first = lex.at;
      if (skip_template_brackets(t, &lex) && lex.at <= op->keyword.begin) {
        op->template_parameters = (slice){first, lex.at};
        return;
      }
    }
  }
}

static bool read_operator(translation *t, own_operator *op) {
  lexer lex = lexer_at(t, op->keyword.end);
  if (!read_symbol(t, &lex, op) || !accept_token(&lex, "(") ||
      !read_arguments(t, &lex, &op->parameters) || op->parameters.has_directive)
    return false;
  // With fewer operands it is a member, or a unary operator that already beats HIP's template.
  if (op->parameters.count != 2 &&
      !(op->parameters.count == 1 && slice_is_any(op->symbol, "++ --")))
    return false;
  op->kind = read_declaration_end(t, &lex);
  op->body = lex.at - 1;
  if (op->kind == DEFINED && !skip_brackets(t, &lex))
    return false;
  op->end = lex.at;
  read_head(t, op);
  return op->kind;
}

// Forwarders are declared beside the operator, so it must stand in its own namespace.
static bool takes_forwarders(const translation *t, const own_operator *op) {
  return op->parameters.count == 2 && !slice_is_any(op->symbol, "++ --") &&
         !slice_contains(op->head, "friend") && !token_is(token_before(t, op->keyword.begin), "::");
}

// Returns a translated copy of `code` for another place on one line.
static const char *copy_code(translation *t, slice code) {
  return join_lines(t, slice_of(translate_copy(t, code)));
}

static void forward_conversions(translation *t, const own_operator *op, const char *side,
                                gate when) {
  slice parameters = {op->parameters.open, op->parameters.close.begin};
  replace_if(t, point_at(op->end),
             format_text(t, " HIPLIFT_FORWARD_%s(%s, %.*s, %s)", side,
                         op->kind == DEFINED ? "DEFINED" : "DECLARED", SLICE_ARGS(op->symbol),
                         copy_code(t, parameters)),
             when);
  require_headers_if(t, helper, when);
}

static void rank_function(translation *t, const own_operator *op, const operand operands[2],
                          gate when) {
  const char *declarator = find_declarator(t, op->keyword.begin);
  if (!declarator)
    return;
  prefer_declaration(t, declarator, when);
  if (!takes_forwarders(t, op))
    return;
  if (operands[0] >= OPERAND_GENERIC && operands[1] != OPERAND_VECTOR)
    forward_conversions(t, op, "RIGHT", when);
  if (operands[1] >= OPERAND_GENERIC && operands[0] != OPERAND_VECTOR)
    forward_conversions(t, op, "LEFT", when);
}

// Only an inline definition is sure to have no prototype in another file, or none that counts.
static bool is_inline_definition(const translation *t, const own_operator *op) {
  if (op->kind != DEFINED || slice_contains(op->head, "friend") ||
      token_is(token_before(t, op->keyword.begin), "::"))
    return false;
  lexer lex = {op->head.begin, op->head.end, false};
  for (token k; (k = next_token(&lex)).kind != TOKEN_END;)
    if (token_is_any(k, "inline __inline__ __forceinline__ static constexpr") ||
        (k.kind == TOKEN_WORD && is_macro_name(k) && peek_token(lex).kind == TOKEN_WORD))
      return true;
  return false;
}

// Ranks an operator whose operands may be vectors under names that another file gives them.
static void rank_suspect(translation *t, const own_operator *op, const operand_names names[2]) {
  if (!names[0].type.begin && !names[1].type.begin)
    return;
  bool is_inline = is_inline_definition(t, op);
  gate when = suspect_vector_aliases(t, names, is_inline ? (slice){op->body, op->end} : (slice){0});
  bool are_alike =
      names[0].type.begin && names[1].type.begin && slices_equal(names[0].type, names[1].type);
  operand operands[2];
  for (int i = 0; i < 2; i++)
    operands[i] = !names[i].type.begin                    ? OPERAND_SCALAR
                  : are_alike || !names[1 - i].type.begin ? OPERAND_VECTOR
                                                          : OPERAND_GENERIC;
  if (is_inline)
    rank_function(t, op, operands, when);
}

// A template loses to HIP's operators whatever its rank. Its body moves to a named function, which
// the operator calls, and so do forwarders for each vector type.
static void split_template(translation *t, const own_operator *op, const operand_names names[2]) {
  const char *function = format_text(t, "hiplift_%s", known_operators[op->index].name);
  const char *signature = copy_code(t, (slice){op->head.begin, op->body});
  const gate when = &t->file.has_vectors;
  replace_if(t, (slice){op->keyword.begin, op->symbol.end}, function, when);
  replace_if(t, point_at(op->end),
             format_text(t, " %s { return %s(HIPLIFT_PASS(%.*s), HIPLIFT_PASS(%.*s)); }", signature,
                         function, SLICE_ARGS(names[0].name), SLICE_ARGS(names[1].name)),
             when);
  require_headers_if(t, helper, when);
  operators *state = FAMILY_STATE(t, operators);
  state->template_ends[op->index] = op->end;
  for (int i = 0; i < 2; i++) {
    int width = count_used_elements(names[i].name, (slice){op->body, op->end});
    if (width > state->template_width)
      state->template_width = width;
  }
}

static bool is_split(translation *t, const own_operator *op) {
  lexer body = lexer_at(t, op->body + 1);
  return accept_token(&body, "return") && starts_with(next_token(&body).text, "hiplift_");
}

void translate_operator(translation *t, slice keyword) {
  own_operator op;
  op.keyword = keyword;
  op.template_parameters = (slice){0};
  if (t->copying || !read_operator(t, &op))
    return;
  operand operands[2] = {OPERAND_OTHER, OPERAND_OTHER};
  operand_names names[2] = {0};
  for (size_t i = 0; i < op.parameters.count; i++)
    operands[i] = read_operand(t, &op, i, &names[i]);
  if (!op.template_parameters.begin) {
    if (operands[0] >= OPERAND_GENERIC || operands[1] >= OPERAND_GENERIC)
      rank_function(t, &op, operands, &t->file.has_vectors);
    else if (operands[0] == OPERAND_SCALAR &&
             (operands[1] == OPERAND_SCALAR || op.parameters.count == 1))
      rank_suspect(t, &op, names);
    return;
  }
  bool may_take_vectors = operands[0] != OPERAND_OTHER && operands[1] != OPERAND_OTHER &&
                          (operands[0] >= OPERAND_GENERIC || operands[1] >= OPERAND_GENERIC);
  bool is_specialization = token_is(peek_token(lexer_at(t, op.template_parameters.begin)), ">");
  if (may_take_vectors && !is_specialization && !t->directive.begin && op.kind == DEFINED &&
      names[0].name.begin && names[1].name.begin && takes_forwarders(t, &op) && !is_split(t, &op))
    split_template(t, &op, names);
}

// A file of templates may name no vector. Their use of `.x` and `.y` then tells which are meant.
static void guess_vectors(translation *t, operators *state) {
  static const char *const elements[] = {"float", "double", "int"};
  if (!state || state->template_width < 2 || t->file.has_vectors || t->file.defines_vectors ||
      !t->file.has_device_code)
    return;
  for (size_t i = 0; i < sizeof elements / sizeof *elements; i++) {
    const char *vector = format_text(t, "%s%d", elements[i], state->template_width);
    PUSH(&t->memory, state->vectors) = vector;
  }
  t->file.has_vectors = true;
  require_header(t, "hip/hip_vector_types.h");
}

void finish_operators(translation *t) {
  finish_vector_aliases(t);
  guess_vectors(t, t->operators);
  const operators *state = t->operators;
  for (size_t i = 0; t->file.has_vectors && i < OPERATOR_COUNT; i++) {
    if (!state->template_ends[i])
      continue;
    const char *symbol = known_operators[i].symbol;
    text_buffer text = {0};
    append_format(
        t, &text, " HIPLIFT_FORWARD_TEMPLATE(%s, hiplift_%s, %s)", symbol, known_operators[i].name,
        ends_with(slice_of(symbol), "=") && !slice_is_any(slice_of(symbol), "== !=") ? ""
                                                                                     : "const");
    for (size_t v = 0; v < state->vectors.count; v++)
      append_format(t, &text, " HIPLIFT_FORWARD_VECTOR(%s, hiplift_%s, %s)", symbol,
                    known_operators[i].name, state->vectors.items[v]);
    replace(t, point_at(state->template_ends[i]), text.data);
  }
}
