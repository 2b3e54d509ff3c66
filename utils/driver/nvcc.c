// nvcc's command line. nvcc.def is the table of its flags.
#include "nvcc.h"

#include "hiplift.h"
#include "quoting.h"
#include "request.h"
#include "support/options.h"
#include "support/paths.h"

#include <ctype.h>
#include <string.h>

typedef enum takes { NOTHING, VALUE, LIST } takes;

// clang-format off
typedef enum action {
  IGNORE, REFUSE, REFUSE_TRUE,
  COMPILE, HOST, DEVICE, LINK, INPUT, SWITCH, OPTIMIZE, PROFILE, LINE_INFO, STREAM, ERRORS,
  MAKE_OBJECT, MAKE_RELOCATABLE, MAKE_WHOLE, MAKE_DEVICE_LINK, MAKE_ARCHIVE, MAKE_CODE_OBJECT, RUN,
  PREPROCESS, LIST_DEPENDENCIES, HELP, VERSION, LIST_ARCHITECTURES, LIST_CODES,
  NOTE_DEPENDENCIES, DEPENDENCY_FILE, DEPENDENCY_TARGET, PHONY_TARGETS, OUTPUT, OUTPUT_FOLDER,
  ARCHIVER, RUNTIME, RELOCATABLE, NO_DEVICE_LINK, FAST_MATH, VERBOSE, DRY_RUN, FORWARD,
  OPTIONS_FILE, LANGUAGE, STANDARD, MACHINE, HOST_COMPILER, ARCHITECTURE, GENERATE_CODE,
  FOR_COMPILER, FOR_LINKER, FOR_ARCHIVER, FOR_PROGRAM, FOR_PTXAS,
} action;
// clang-format on

typedef struct flag {
  const char *name, *short_name, *text;
  takes takes;
  action action;
} flag;

#define TUNING "tunes code for NVIDIA GPUs"
#define FORMAT "concerns NVIDIA's code formats"
#define NOT_RUN "that program is not run"
#define WARNING "concerns nvcc's own messages"
#define PROCESS "does not change the output"
#define WINDOWS "only for Windows"
static const flag flags[] = {
#define FLAG(name, short_name, takes, action, text) {name, short_name, text, takes, action},
#include "nvcc.def"
#undef FLAG
};
static const flag *const flags_end = flags + sizeof flags / sizeof *flags;

typedef struct parser {
  request *request;
  options_reader *read;
  list compiler_flags; // Sorted at the end, since a flag and its value may come in two -Xcompiler.
  const char *unknown; // The first such flag, which a later one may yet allow.
  bool forward_unknown;
} parser;

static void parse_words(parser *p, const list *words);

// Finds the row for `word`, and the value that is attached to it, if any.
static const flag *find_flag(const char *word, const char **value) {
  bool is_long = word[1] == '-';
  const char *name = word + 1 + is_long;
  for (const flag *f = flags; f < flags_end; f++) {
    const char *rest = after(name, is_long ? f->name : f->short_name);
    if (rest && (!*rest || (*rest == '=' && f->takes != NOTHING))) {
      *value = *rest ? rest + 1 : NULL;
      return f;
    }
  }
  // A one-letter flag may touch its value. -m and -t need a digit, as -mavx is the host compiler's.
  if (is_long || !*name ||
      !strchr(isdigit((unsigned char)name[1]) ? "DILOUlmot" : "DILOUlox", *name))
    return NULL;
  *value = name + 1;
  const flag *f = flags;
  while (f->short_name[0] != *name || f->short_name[1])
    f++;
  return f;
}

static bool check_value(parser *p, const flag *f, const char *value, const char *choices) {
  if (matches(value, choices))
    return true;
  refuse(p->request, "-%s cannot be '%s'; the choices are: %s", f->short_name, value, choices);
  return false;
}

static bool is_true(parser *p, const flag *f, const char *value) {
  return check_value(p, f, value, "true false 1 0") && matches(value, "true 1");
}

static void add_text(list *words, const flag *f, const char *value) {
  if (f->takes == NOTHING)
    add_words(words, f->text);
  else if (ends_with(f->text, " ")) {
    add_words(words, f->text);
    add(words, value);
  } else if (*value) // Alone, -I would swallow the next argument.
    add_format(words, "%s%s", f->text, value);
}

// A folder, unlike a macro's value, loses the quotes that protected its commas.
static void add_item(list *words, const flag *f, const char *value) {
  size_t length = strlen(value);
  list bare = {0};
  if (length >= 2 && value[0] == '"' && value[length - 1] == '"')
    value = add_part(&bare, value + 1, length - 2);
  add_text(words, f, value);
  hiplift_words_free(&bare);
}

static void set_architecture(parser *p, const char *name) {
  unsigned arch = HIPLIFT_DEFAULT_CUDA_ARCH;
  if (after(name, "gfx")) {
    add(&p->request->gpus, name);
    return;
  }
  if (after(name, "lto_"))
    arch = hiplift_parse_cuda_arch(after(name, "lto_"));
  else if (!matches(name, "native all all-major"))
    arch = matches(name, "sm_* compute_*") ? hiplift_parse_cuda_arch(name) : 0;
  if (!arch)
    refuse(p->request, "unknown GPU architecture '%s'", name);
  if (arch > HIPLIFT_DEFAULT_CUDA_ARCH)
    arch = HIPLIFT_DEFAULT_CUDA_ARCH;
  if (arch > p->request->cuda_arch)
    p->request->cuda_arch = arch;
}

static void generate_code(parser *p, const char *value) {
  const char *name = strstr(value, "arch=");
  if (!name) {
    refuse(p->request, "-gencode '%s' has no arch=", value);
    return;
  }
  name += strlen("arch=");
  name += strspn(name, "\"\\");
  set_architecture(p, add_part(&p->request->strings, name, strcspn(name, ",\"\\")));
}

// The last goal wins, except that -c does not undo -E, -M or -dlink, to which builds add it.
static void set_goal(request *r, goal goal) {
  if (r->goal >= GOAL_HELP || (goal == GOAL_COMPILE && r->goal >= GOAL_DEVICE_LINK) ||
      (goal == GOAL_PREPROCESS && r->goal == GOAL_DEPENDENCIES))
    return;
  if ((goal == GOAL_CODE_OBJECT && r->goal == GOAL_DEVICE_LINK) ||
      (goal == GOAL_DEVICE_LINK && r->goal == GOAL_CODE_OBJECT))
    refuse(r, "-dlink makes only objects; compile the device code as one file with -fatbin");
  r->goal = goal;
}

static void apply_error_kind(parser *p, const flag *f, const char *kind) {
  check_value(p, f, kind,
              "all-warnings reorder deprecated-declarations cross-execution-space-call "
              "default-stream-launch missing-launch-bounds ext-lambda-captures-this");
  if (is_equal(kind, "all-warnings"))
    add(&p->request->flags, "-Werror");
  else if (matches(kind, "reorder deprecated-declarations"))
    add_format(&p->request->flags, "-Werror=%s", kind);
}

static void apply_switch(parser *p, const flag *f, const char *value) {
  size_t first = strcspn(f->text, " ");
  if (is_true(p, f, value))
    add_part(&p->request->device_flags, f->text, first);
  else
    add(&p->request->device_flags, f->text + first + 1);
}

// Applies the flags whose value is a file or a part of another program's command line.
static void apply_nested(parser *p, const flag *f, const char *value) {
  request *r = p->request;
  list words = {0};
  if (f->action == OPTIONS_FILE) {
    read_options(r, value, p->read, &words);
    parse_words(p, &words);
  } else {
    split_quoted(&words, value);
  }
  for (size_t i = 0; i < words.count; i++) {
    const char *word = words.items[i];
    if (f->action == FOR_COMPILER)
      add(&p->compiler_flags, word);
    else if (f->action == FOR_LINKER)
      ADD(&r->inputs, "-Xlinker", word);
    else if (f->action == FOR_ARCHIVER)
      add(&r->archiver_flags, word);
    else if (f->action == FOR_PROGRAM)
      add(&r->run_arguments, word);
    else if (f->action == FOR_PTXAS && matches(word, "-fmad=false --fmad=false"))
      add(&r->device_flags, "-ffp-contract=off");
  }
  hiplift_words_free(&words);
}

// clang-format off
static void apply_flag(parser *p, const flag *f, const char *value) {
  request *r = p->request;
  switch (f->action) {
  case IGNORE: break;
  case REFUSE_TRUE:
  case REFUSE:
    if (f->action == REFUSE || is_true(p, f, value))
      refuse(r, "-%s is not supported: %s", f->short_name, f->text);
    break;

  case COMPILE:            add_item(&r->flags, f, value); break;
  case HOST:               add_text(&r->host_flags, f, value); break;
  case DEVICE:             add_text(&r->device_flags, f, value); break;
  case LINK:               add_text(&r->link_flags, f, value); break;
  case INPUT:              add_item(&r->inputs, f, value); break;
  case SWITCH:             apply_switch(p, f, value); break;
  case ERRORS:             apply_error_kind(p, f, value); break;
  case PROFILE:            add(&p->compiler_flags, "-pg"); break;
  case LINE_INFO:          r->line_tables = true; break;

  case MAKE_RELOCATABLE:
  case MAKE_WHOLE:         r->relocatable = f->action == MAKE_RELOCATABLE; // fall through
  case MAKE_OBJECT:        set_goal(r, GOAL_COMPILE); break;
  case MAKE_DEVICE_LINK:   set_goal(r, GOAL_DEVICE_LINK); break;
  case MAKE_ARCHIVE:       set_goal(r, GOAL_ARCHIVE); break;
  case MAKE_CODE_OBJECT:   set_goal(r, GOAL_CODE_OBJECT); r->extension = f->text; break;
  case RUN:                set_goal(r, GOAL_RUN); break;
  case PREPROCESS:         set_goal(r, GOAL_PREPROCESS); break;
  case HELP:               set_goal(r, GOAL_HELP); break;
  case VERSION:            set_goal(r, GOAL_VERSION); break;
  case LIST_ARCHITECTURES: set_goal(r, GOAL_LIST_ARCHITECTURES); break;
  case LIST_CODES:         set_goal(r, GOAL_LIST_CODES); break;
  case LIST_DEPENDENCIES:  set_goal(r, GOAL_DEPENDENCIES); // fall through
  case NOTE_DEPENDENCIES:  r->dependencies = *f->text ? DEPEND_ALL : DEPEND_USER; break;

  case DEPENDENCY_FILE:    r->dependency_file = add(&r->strings, value); break;
  case DEPENDENCY_TARGET:  r->dependency_target = add(&r->strings, value); break;
  case PHONY_TARGETS:      r->phony_dependencies = true; break;
  case OUTPUT:             r->output = add(&r->strings, value); break;
  case OUTPUT_FOLDER:      r->output_folder = add(&r->strings, value); break;
  case ARCHIVER:           r->archiver = add(&r->strings, value); break;
  case RELOCATABLE:        r->relocatable = is_true(p, f, value); break;
  case NO_DEVICE_LINK:     r->no_device_link = true; break;
  case FAST_MATH:          r->fast_math = true; break;
  case DRY_RUN:            r->dry_run = true; // fall through
  case VERBOSE:            r->verbose = true; break;
  case FORWARD:            p->forward_unknown = true; break;
  case MACHINE:            check_value(p, f, value, "64"); break;
  case ARCHITECTURE:       set_architecture(p, value); break;
  case GENERATE_CODE:      generate_code(p, value); break;

  case OPTIMIZE:
    if (check_value(p, f, value, "0 1 2 3 4 5 6 7 8 9 s z g fast"))
      add_format(&r->host_flags, "-O%s", isdigit((unsigned char)*value) && *value > '3' ? "3" : value);
    break;
  case STREAM:
    if (check_value(p, f, value, "legacy null per-thread") && is_equal(value, "per-thread"))
      add(&r->flags, "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1");
    break;
  case RUNTIME:
    r->no_runtime = check_value(p, f, value, "none shared static hybrid") && is_equal(value, "none");
    break;
  case LANGUAGE:
    if (check_value(p, f, value, "c c++ cu"))
      r->language = is_equal(value, "cu") ? LANGUAGE_CUDA : is_equal(value, "c") ? LANGUAGE_C : LANGUAGE_CXX;
    break;
  case STANDARD:
    // ROCm's headers need C++17, which an older standard therefore becomes.
    if (check_value(p, f, value, "c++98 c++03 c++11 c++14 c++17 c++20 c++23"))
      r->standard = add(&r->strings, matches(value, "c++2*") ? value : "c++17");
    break;
  case HOST_COMPILER:
    // Clang takes the place of any other, but would silently lack a wrapper's paths and libraries.
    if (after(hiplift_name_of(value), "mpi"))
      refuse(r, "-ccbin cannot be an MPI wrapper; pass the flags that '%s -show' prints", value);
    break;

  case OPTIONS_FILE: case FOR_COMPILER: case FOR_LINKER: case FOR_ARCHIVER: case FOR_PROGRAM:
  case FOR_PTXAS:          apply_nested(p, f, value); break;
  }
}
// clang-format on

static void apply_values(parser *p, const flag *f, const char *value) {
  if (f->takes != LIST) {
    apply_flag(p, f, value);
    return;
  }
  list values = {0};
  split_commas(&values, value);
  for (size_t i = 0; i < values.count; i++)
    apply_flag(p, f, values.items[i]);
  hiplift_words_free(&values);
}

static void forward_flag(parser *p, const char *word) {
  if (!p->unknown)
    p->unknown = add(&p->request->strings, word);
  // The linker's flags keep their place among the inputs, which --whole-archive depends on.
  add(after(word, "-Wl,") ? &p->request->inputs : &p->compiler_flags, word);
}

static void parse_words(parser *p, const list *words) {
  request *r = p->request;
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i], *value = NULL;
    if (!*word || parse_own_flag(r, word))
      continue;
    if (word[0] != '-') {
      add(&r->inputs, word);
      continue;
    }
    const flag *f = find_flag(word, &value);
    if (!value && (f ? f->takes != NOTHING : takes_value(word))) {
      if (++i == words->count) {
        refuse(r, "%s needs a value", word);
        return;
      }
      value = words->items[i];
    }
    if (f) {
      apply_values(p, f, value ? value : "");
      continue;
    }
    forward_flag(p, word);
    if (value)
      add(&p->compiler_flags, value);
  }
}

// nvcc preprocesses device code with the host compiler, so macros, paths and the language's dialect
// reach both passes. What changes the generated code must not reach the device's.
static void sort_compiler_flags(request *r, const list *words) {
  for (size_t i = 0; i < words->count; i++) {
    const char *word = words->items[i];
    if (parse_own_flag(r, word))
      continue;
    if (matches(word, "-c -S -E -M -MM -o* -x*"))
      refuse(r, "-Xcompiler %s would change what is made; give it to nvcc itself", word);
    if (takes_value(word) && i + 1 == words->count) {
      refuse(r, "%s needs a value", word);
      return;
    }
    bool is_for_link = matches(word, "-Wl,* -Xlinker -l* -L* -shared -static* -rdynamic -pie "
                                     "-no-pie -fuse-ld=* -u -z -T -e -s");
    bool is_for_host = matches(word, "-O* -g* -pg --coverage -fprofile* -ftest-coverage -flto* "
                                     "-fsanitize* -fstack-* -fcf-protection* -ffast-math "
                                     "-funsafe-math* -ffinite-math* -fassociative-math "
                                     "-freciprocal-math -fno-signed-zeros -ffp-* -frounding-math");
    size_t last = i + takes_value(word);
    for (size_t j = i; j <= last; j++) {
      add(&r->link_flags, words->items[j]);
      if (!is_for_link)
        add(is_for_host ? &r->host_flags : &r->flags, words->items[j]);
    }
    i = last;
  }
}

static void check_inputs(request *r) {
  size_t files = 0, sources = 0;
  for (size_t i = 0; i < r->inputs.count; i += 1 + takes_value(r->inputs.items[i])) {
    const char *input = r->inputs.items[i];
    if (input[0] == '-')
      continue;
    files++;
    language language = language_of(r, input);
    sources += language != LANGUAGE_NONE;
    if (!language && !is_binary(input))
      refuse(r, "cannot tell what to do with '%s'; for CUDA source, add -x cu", input);
    if (r->goal == GOAL_CODE_OBJECT && language != LANGUAGE_CUDA)
      refuse(r, "-%s needs CUDA source, which '%s' is not", r->extension, input);
  }
  if (r->goal < GOAL_HELP && !(r->goal >= GOAL_COMPILE ? sources : files))
    refuse(r, "no input files");
  if (r->goal >= GOAL_COMPILE && sources > 1 && (r->output || r->dependency_file))
    refuse(r, "-o and -MF need a single source file, unless the files are linked");
}

void parse_nvcc(request *request, const list *arguments, options_reader *read) {
  parser p = {.request = request, .read = read};
  parse_words(&p, arguments);
  if (p.unknown && !p.forward_unknown)
    refuse(request, "unknown option '%s'; put -Xcompiler before a host compiler's", p.unknown);
  sort_compiler_flags(request, &p.compiler_flags);
  check_inputs(request);
  hiplift_words_free(&p.compiler_flags);
}

void print_nvcc_flags(FILE *stream) {
  static const char *const titles[] = {"Translated", "Ignored", "Refused"};
  for (int group = 0; group < 3; group++) {
    fprintf(stream, "\n%s:\n", titles[group]);
    for (const flag *f = flags; f < flags_end; f++)
      if (group == (f->action == IGNORE ? 1 : f->action <= REFUSE_TRUE ? 2 : 0))
        fprintf(stream, "  --%s (-%s)%s%s\n", f->name, f->short_name, group ? ": " : "",
                group ? f->text : "");
  }
}
