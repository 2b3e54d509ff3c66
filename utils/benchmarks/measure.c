// measure COMMAND...: runs a command with no output, and prints its wall time and CPU time in
// seconds and its peak memory in bytes.
//
// Python cannot do this itself: a child's peak memory starts at that of the process that forked it.
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static double read_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double in_seconds(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int main(int argc, char **argv) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = 0;
  struct rusage usage;
  double start = read_clock();
  bool ran = argc > 1 && posix_spawnp(&child, argv[1], &actions, NULL, argv + 1, environ) == 0 &&
             wait4(child, &status, 0, &usage) == child;
  double wall = read_clock() - start;
  posix_spawn_file_actions_destroy(&actions);
  if (!ran) {
    fprintf(stderr, "measure: cannot run '%s'\n", argc > 1 ? argv[1] : "");
    return EXIT_FAILURE;
  }
  printf("%.6f %.6f %ld\n", wall, in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime),
         usage.ru_maxrss * 1024);
  return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
