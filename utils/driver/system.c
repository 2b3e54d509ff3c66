// Files and processes.
#include "driver.h"

#include "quoting.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
  (void)status, (void)kind, (void)walk;
  return remove(path);
}

void finish(driver *d, int status) {
  if (d->scratch)
    nftw(d->scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fprintf(stderr, "hiplift-%s: error: cannot write the output\n", d->name);
    status = EXIT_FAILURE;
  }
  exit(status);
}

void fail(driver *d, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fprintf(stderr, "hiplift-%s: error: ", d->name);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  finish(d, EXIT_FAILURE);
}

const char *get_variable(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

void add_variable(list *words, const char *name) {
  if (get_variable(name))
    split_quoted(words, get_variable(name));
}

const char *find_private_folder(driver *d) {
  const char *data = get_variable("XDG_DATA_HOME"), *home = get_variable("HOME");
  return data ? TEXT(d, "%s/hiplift", data) : TEXT(d, "%s/.local/share/hiplift", home ? home : "");
}

const char *make_scratch(driver *d, const char *extension) {
  if (!d->scratch) {
    // The path goes into -Wp, whose commas cannot be escaped.
    const char *parent = get_variable("TMPDIR");
    parent = parent && !strchr(parent, ',') ? parent : "/tmp";
    d->scratch = mkdtemp((char *)TEXT(d, "%s/hiplift-XXXXXX", parent));
    if (!d->scratch)
      fail(d, "cannot make a folder in '%s': %s", parent, strerror(errno));
  }
  return TEXT(d, "%s/%u.%s", d->scratch, ++d->scratch_count, extension);
}

bool exists(const char *path) { return access(path, F_OK) == 0; }

const char *read_text(driver *d, const char *path) {
  hiplift_file file;
  hiplift_problem problem;
  if (!hiplift_read_file(path, &file, &problem))
    fail(d, "%s", problem.message);
  const char *text = add(&d->strings, file.text);
  free(file.text);
  return text;
}

// Like system(), this outlives an interrupt from the terminal, so that the scratch files still go.
static int wait_for(pid_t child) {
  void (*handler)(int) = signal(SIGINT, SIG_IGN);
  int status = 0;
  pid_t ended = waitpid(child, &status, 0);
  signal(SIGINT, handler);
  if (ended < 0)
    return EXIT_FAILURE;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

int try_command(driver *d, list *command, const char *output, const char *errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const int mode = O_WRONLY | O_CREAT | O_TRUNC;
  if (output)
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output, mode, 0666);
  if (errors)
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors, mode, 0666);

  const char *program = add(&d->strings, command->items[0]);
  char **arguments = need_memory(calloc(command->count + 1, sizeof *arguments));
  memcpy(arguments, command->items, command->count * sizeof *arguments);
  fflush(stdout);
  pid_t child = 0;
  int error = posix_spawnp(&child, program, &actions, NULL, arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  free(arguments);
  hiplift_words_free(command);
  if (error && output)
    fail(d, "cannot run '%s' into '%s': %s", program, output, strerror(error));
  if (error)
    fail(d, "cannot run '%s': %s", program, strerror(error));
  return wait_for(child);
}

void run_command(driver *d, list *command, const char *output) {
  if (d->request.verbose) {
    fputs("#$", stderr);
    for (size_t i = 0; i < command->count; i++) {
      fputc(' ', stderr);
      print_quoted(stderr, command->items[i]);
    }
    fputc('\n', stderr);
  }
  if (d->request.dry_run) {
    hiplift_words_free(command);
    return;
  }
  int status = try_command(d, command, output, NULL);
  if (status)
    finish(d, status);
}

FILE *open_output(driver *d, const char *path, const char *mode) {
  FILE *stream = !path || is_equal(path, "-") ? stdout : fopen(path, mode);
  if (!stream)
    fail(d, "cannot write '%s': %s", path, strerror(errno));
  return stream;
}

void close_output(driver *d, FILE *stream, const char *path) {
  if (stream != stdout && fclose(stream) != 0)
    fail(d, "cannot write '%s': %s", path, strerror(errno));
}
