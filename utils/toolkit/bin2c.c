// The toolkit's bin2c: prints a file as a C array, which is how builds embed a -fatbin.
#include "support/files.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct element {
  const char *name, *type, *fixed_type;
  size_t size;
} element;

static const element elements[] = {{"char", "unsigned char", "uint8_t", 1},
                                   {"short", "unsigned short", "uint16_t", 2},
                                   {"int", "unsigned int", "uint32_t", 4},
                                   {"longlong", "unsigned long long", "uint64_t", 8}};

typedef struct settings {
  const char *name, *padding, *section;
  const element *element;
  unsigned long alignment;
  bool is_const, is_static, fixed_types, print_length;
} settings;

static const element *find_element(const char *name) {
  for (size_t i = 0; i < sizeof elements / sizeof *elements; i++)
    if (strcmp(elements[i].name, name) == 0)
      return &elements[i];
  return NULL;
}

static bool parse_options(int argc, char **argv, settings *s) {
  static const struct option options[] = {
      {"alignment", 1, NULL, 'a'}, {"const", 0, NULL, 'c'}, {"length", 0, NULL, 'l'},
      {"name", 1, NULL, 'n'},      {"padd", 1, NULL, 'p'},  {"section", 1, NULL, 's'},
      {"static", 0, NULL, 'S'},    {"st", 0, NULL, 'S'},    {"stdint", 0, NULL, 'F'},
      {"type", 1, NULL, 't'},      {NULL, 0, NULL, 0}};
  for (int key; (key = getopt_long_only(argc, argv, "a:cln:p:s:t:", options, NULL)) != -1;) {
    // clang-format off
    switch (key) {
    case 'a': s->alignment = strtoul(optarg, NULL, 0); break;
    case 'c': s->is_const = true; break;
    case 'l': s->print_length = true; break;
    case 'n': s->name = optarg; break;
    case 'p': s->padding = optarg; break;
    case 's': s->section = optarg; break;
    case 'S': s->is_static = true; break;
    case 'F': s->fixed_types = true; break;
    case 't': s->element = find_element(optarg); break;
    default: return false;
    }
    // clang-format on
  }
  return s->element && optind + 1 == argc;
}

// Appends the bytes that `padding` lists between commas.
static bool add_padding(hiplift_file *file, const char *padding) {
  char *text = realloc(file->text, file->length + strlen(padding) + 1);
  if (!text)
    return false;
  file->text = text;
  for (char *end = NULL; *padding; padding = end + (*end == ',')) {
    text[file->length++] = (char)strtoul(padding, &end, 0);
    if (end == padding)
      return false;
  }
  return true;
}

static void print_array(const settings *s, const hiplift_file *file) {
  size_t size = s->element->size, count = (file->length + size - 1) / size;
  puts("#include <stdint.h>\n#ifdef __cplusplus\nextern \"C\" {\n#endif");
  if (s->section)
    printf("__attribute__((section(\"%s\"))) ", s->section);
  // The runtime reads a code object's headers in place.
  printf("__attribute__((aligned(%lu))) %s%s%s %s[] = {", s->alignment > 8 ? s->alignment : 8,
         s->is_static ? "static " : "", s->is_const ? "const " : "",
         s->fixed_types ? s->element->fixed_type : s->element->type, s->name);
  for (size_t i = 0; i < count; i++) {
    printf("%s0x", i % (16 / size) ? "" : "\n");
    for (size_t at = (i + 1) * size; at-- > i * size;)
      printf("%02x", at < file->length ? (unsigned char)file->text[at] : 0U);
    putchar(',');
  }
  puts("\n};");
  if (s->print_length)
    printf("uint32_t %sLength = %zu;\n", s->name, count);
  puts("#ifdef __cplusplus\n}\n#endif");
}

int main(int argc, char **argv) {
  settings s = {.name = "imageBytes", .padding = "", .element = elements};
  if (!parse_options(argc, argv, &s)) {
    fputs(
        "usage: bin2c [--const] [--static] [--length] [--stdint] [--name NAME] [--padd BYTE,...]\n"
        "             [--type char|short|int|longlong] [--alignment N] [--section NAME] FILE\n",
        stderr);
    return EXIT_FAILURE;
  }
  hiplift_file file = {0};
  hiplift_problem problem;
  bool done = hiplift_read_file(argv[optind], &file, &problem) &&
              (add_padding(&file, s.padding) || hiplift_fail(&problem, "bad value of --padd"));
  if (done) {
    print_array(&s, &file);
    done = (fflush(stdout) == 0 && !ferror(stdout)) || hiplift_fail_on(&problem, "write", "-");
  }
  if (!done)
    fprintf(stderr, "bin2c: error: %s\n", problem.message);
  free(file.text);
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
