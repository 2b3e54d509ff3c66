#include "nolint.h"
#include "hiplift.h"
#include "skip.h"

static const char *find_line_start(slice text, const char *p) {
  while (p > text.begin && !is_line_end(p[-1]))
    p--;
  return p;
}

// Returns what `marker` lists in parentheses on the line, "*" if it lists nothing, or {0}.
static slice find_list(slice line, const char *marker) {
  for (const char *p = line.begin;
       (p = memmem(p, (size_t)(line.end - p), marker, strlen(marker)));) {
    p += strlen(marker);
    if (p < line.end && is_word_byte(*p))
      continue;
    if (p == line.end || *p != '(')
      return slice_of("*");
    const char *close = memchr(p, ')', (size_t)(line.end - p));
    return (slice){p + 1, close ? close : line.end};
  }
  return (slice){0};
}

static bool names_check(slice item, const char *check) {
  bool glob = ends_with(item, "*");
  item.end -= glob;
  if (!starts_with(item, "hiplift-"))
    return glob && slice_length(item) < strlen("hiplift-") &&
           memcmp(item.begin, "hiplift-", slice_length(item)) == 0;
  item.begin += strlen("hiplift-");
  return glob ? strlen(check) >= slice_length(item) &&
                    memcmp(item.begin, check, slice_length(item)) == 0
              : slice_is(item, check);
}

static bool lists_check(slice list, const char *check) {
  for (const char *p = list.begin; p != list.end;) {
    slice item = {p, p};
    while (item.end < list.end && *item.end != ',' && !is_blank(*item.end))
      item.end++;
    if (names_check(item, check))
      return true;
    p = item.end + (item.end < list.end);
  }
  return false;
}

static void read_line(silencer *comments, const char *at) {
  slice text = comments->text;
  comments->line = (slice){find_line_start(text, at), find_line_end(at, text.end)};
  comments->here = find_list(comments->line, "NOLINT");
  const char *above = comments->line.begin;
  above -= above > text.begin && above[-1] == '\n';
  above -= above > text.begin && above[-1] == '\r';
  comments->above = find_list((slice){find_line_start(text, above), above}, "NOLINTNEXTLINE");
}

bool is_silenced(silencer *comments, const char *at, const char *check) {
  if (!comments->line.begin || at < comments->line.begin || at > comments->line.end)
    read_line(comments, at);
  return lists_check(comments->here, check) || lists_check(comments->above, check);
}

bool hiplift_is_silenced(const char *text, size_t length, size_t offset, const char *check) {
  return offset < length &&
         is_silenced(&(silencer){.text = {text, text + length}}, text + offset, check);
}
