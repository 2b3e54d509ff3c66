// The rows of docs/rules.md in memory. The built-in table is this same structure as constant data:
// it holds offsets rather than pointers, so loading it costs nothing.
#ifndef HIPLIFT_ENGINE_TABLE_H
#define HIPLIFT_ENGINE_TABLE_H

#include "hiplift.h"
#include "lexer.h"

#include <stdint.h>

typedef enum row_kind { ROW_NAME, ROW_HEADER, ROW_CALL, ROW_PREFIX, ROW_GUARD } row_kind;
#define ROW_KIND_WORDS "name", "header", "call", "prefix", "guard"

// A row's strings. Those from FIRST_ATTRIBUTE on are written as attributes.
typedef enum column {
  COLUMN_SUBJECT,
  COLUMN_SCOPE,
  COLUMN_TARGET,
  COLUMN_LIBRARY,
  COLUMN_CATEGORY,
  COLUMN_NEEDS,
  COLUMN_DEPRECATED,
  COLUMN_REMOVED,
  COLUMN_EXPERIMENTAL,
  COLUMN_INSTEAD,
  COLUMN_NOTE,
  COLUMN_LOSSY,
  COLUMN_CHECK,
  COLUMN_COUNT,
  FIRST_ATTRIBUTE = COLUMN_LIBRARY,
} column;
#define ATTRIBUTE_WORDS                                                                            \
  "library", "category", "needs", "deprecated", "removed", "experimental", "instead", "note",      \
      "lossy", "check"

// FLAG(constant, attribute, word)
#define ROW_FLAGS(FLAG)                                                                            \
  FLAG(WHEN_ROC, "when", "roc")                                                                    \
  FLAG(WHEN_NATIVE, "when", "native")                                                              \
  FLAG(ONLY_CALL, "only", "call")                                                                  \
  FLAG(ONLY_NAMESPACE, "only", "namespace")                                                        \
  FLAG(ONLY_MEMBER, "only", "member")                                                              \
  FLAG(ONLY_PROBE, "only", "probe")                                                                \
  FLAG(ONLY_CUDA, "only", "cuda")                                                                  \
  FLAG(ONLY_NVCC, "only", "nvcc")                                                                  \
  FLAG(ONLY_BARE, "only", "bare")                                                                  \
  FLAG(ONLY_C, "only", "c")                                                                        \
  FLAG(ONLY_HOST, "only", "host")                                                                  \
  FLAG(IS_OVERLOADED, "is", "overloaded")                                                          \
  FLAG(IS_TEMPLATE, "is", "template")                                                              \
  FLAG(IS_ENUMERATOR, "is", "enumerator")                                                          \
  FLAG(IS_RENUMBERED, "is", "renumbered")                                                          \
  FLAG(IS_TYPE, "is", "type")                                                                      \
  FLAG(IS_VECTOR, "is", "vector")                                                                  \
  FLAG(IS_DEVICE, "is", "device")                                                                  \
  FLAG(IS_COMPILER, "is", "compiler")                                                              \
  FLAG(IS_PROPERTY, "is", "property")                                                              \
  FLAG(IS_KEYWORD, "is", "keyword")

#define FLAG_BIT(constant, attribute, word) constant##_BIT,
#define FLAG_VALUE(constant, attribute, word) constant = 1U << constant##_BIT,
#define FLAG_WORDS(constant, attribute, word) {attribute, word},
enum { ROW_FLAGS(FLAG_BIT) FLAG_COUNT };
enum { ROW_FLAGS(FLAG_VALUE) };

enum { MAX_ARGUMENTS = 64, ANY_COUNT = 255, FILTER_BITS = 17 };

typedef struct row {
  uint32_t columns[COLUMN_COUNT]; // Offsets into the table's strings; 0 is "".
  uint32_t next;                  // An earlier row with the same subject, counted from 1.
  uint32_t flags;
  uint8_t kind, argument_count;
} row;

typedef struct table {
  const char *strings;
  const row *rows;
  size_t row_count;
  const uint32_t *slots; // Open addressing: the last row of each subject, counted from 1.
  size_t slot_count;
  const uint8_t *filter; // One bit for each filter_key() that some subject has.
} table;

// A row with the strings that it refers to. `row` is NULL for no rule.
typedef struct rule {
  const row *row;
  const char *strings;
} rule;

table builtin_table(void);
// Returns NULL for no rules.
const table *table_of(const hiplift_rules *rules);

static inline const char *text_of(rule r, column c) { return r.strings + r.row->columns[c]; }
static inline bool has_column(rule r, column c) { return r.row->columns[c]; }
static inline bool has_flag(rule r, unsigned flags) { return r.row->flags & flags; }
static inline bool is_unsupported(rule r) { return strcmp(text_of(r, COLUMN_TARGET), "-") == 0; }
static inline bool is_kept(rule r) { return strcmp(text_of(r, COLUMN_TARGET), "=") == 0; }

// CUDA's names begin in few ways, so three bytes and the length turn nearly every other word away
// unhashed.
static inline uint32_t filter_key(slice word) {
  const unsigned char *p = (const unsigned char *)word.begin;
  size_t length = slice_length(word);
  uint32_t start = p[0] | (uint32_t)p[length > 1] << 8U | (uint32_t)p[length > 2 ? 2 : 0] << 16U |
                   (uint32_t)length << 24U;
  return start * 0x9e3779b1U >> (32U - FILTER_BITS);
}

static inline bool passes_filter(const table *t, uint32_t key) {
  return t->filter[key / 8] >> key % 8 & 1U;
}

// Returns the slot that holds `subject`, or the empty one where it belongs.
size_t find_slot(const table *t, slice subject);
// The rows for one subject, the latest first. They end in no rule.
rule first_rule(const table *t, slice subject);
rule next_rule(const table *t, rule r);

// The tables in force for one translation.
typedef struct rulebook {
  table tables[2]; // The user's first.
  size_t table_count;
  unsigned inactive; // The `when` flags that do not hold.
} rulebook;

rulebook open_rulebook(const table *builtin, const hiplift_options *options);

typedef bool rule_filter(void *context, rule r);

// Returns the most specific active rule that `accepts`, which may be NULL, lets through.
rule find_rule(const rulebook *book, row_kind kind, slice subject, rule_filter *accepts,
               void *context);
// Returns the `name` rule that applies to a word wherever it stands.
rule find_plain_rule(const rulebook *book, slice name);
// Returns the rule for an included path, or for the deepest folder that holds it.
rule find_header_rule(const rulebook *book, slice path);

#endif
