// The hiplift command: CUDA files or folders in, HIP out.
#include "arguments.h"
#include "console.h"
#include "explain.h"
#include "help.h"
#include "plan.h"
#include "pool.h"
#include "run.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static bool print_information(const hiplift_settings *settings) {
  if (settings->help)
    print_help();
  if (settings->version)
    print_version();
  if (settings->dump_rules) {
    char *rules = checked(hiplift_dump_rules());
    fputs(rules, stdout);
    free(rules);
  }
  if (settings->explain && !explain(settings->explain, &settings->engine))
    return false;
  return (fflush(stdout) == 0 && !ferror(stdout)) ||
         complain("cannot write '<stdout>': %s", strerror(errno));
}

static int act(const arguments *arguments) {
  const hiplift_settings *settings = &arguments->settings;
  if (settings->help || settings->version || settings->dump_rules || settings->explain)
    return print_information(settings) ? EXIT_SUCCESS : EXIT_FAILURE;
  if (!arguments->inputs.count && !settings->database) {
    complain("no input; name a file, a folder, or '-' for standard input, or see --help");
    return EXIT_USAGE;
  }
  plan plan;
  int status = !make_plan(arguments, &plan) ? EXIT_USAGE
               : run_plan(&plan)            ? EXIT_SUCCESS
                                            : EXIT_FAILURE;
  plan_free(&plan);
  return status;
}

int main(int argc, char **argv) {
  signal(SIGXFSZ, SIG_IGN); // A write past the size limit then fails like one to a full disk.
  arguments arguments = {0};
  int status = parse_arguments(argc, argv, &arguments) ? act(&arguments) : EXIT_USAGE;
  arguments_free(&arguments);
  if (caught_signal())
    raise(caught_signal()); // So that a shell or make stops too.
  return status;
}
