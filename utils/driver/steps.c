// Turns a request into its compiles and its link.
#include "driver.h"

#include "support/paths.h"

#include <string.h>

static const char *replace_extension(driver *d, const char *path, const char *extension) {
  const char *dot = strrchr(hiplift_name_of(path), '.');
  return TEXT(d, "%.*s.%s", (int)(dot ? (size_t)(dot - path) : strlen(path)), path, extension);
}

// Returns the file that -o names, or else `name` in the output folder.
static const char *choose_output(driver *d, const char *name) {
  const request *r = &d->request;
  if (r->output && r->goal != GOAL_DEPENDENCIES)
    return r->output;
  return r->output_folder ? TEXT(d, "%s/%s", r->output_folder, name) : name;
}

static void write_dependencies(driver *d, const list *rules, const char *target) {
  const request *r = &d->request;
  const char *path = r->goal == GOAL_DEPENDENCIES ? r->output : replace_extension(d, target, "d");
  if (rules->count && !r->dry_run)
    merge_dependencies(d, rules, target, r->dependency_file ? r->dependency_file : path);
}

// Clang would say the same, but sees only scratch files where the driver links or lists.
static void protect_inputs(driver *d) {
  const request *r = &d->request;
  for (size_t i = 0; i < r->inputs.count; i++)
    if ((r->output && hiplift_is_same_file(r->output, r->inputs.items[i])) ||
        (r->dependency_file && hiplift_is_same_file(r->dependency_file, r->inputs.items[i])))
      fail(d, "the output would overwrite the input '%s'", r->inputs.items[i]);
}

static void compile_each(driver *d) {
  const request *r = &d->request;
  for (size_t i = 0; i < r->inputs.count; i += 1 + takes_value(r->inputs.items[i])) {
    const char *source = r->inputs.items[i];
    if (!language_of(r, source))
      continue;
    const char *extension = r->goal == GOAL_CODE_OBJECT ? r->extension : "o";
    const char *made = choose_output(d, replace_extension(d, hiplift_name_of(source), extension));
    list rules = {0};
    compile_source(d, source, r->goal == GOAL_PREPROCESS ? r->output : made, &rules);
    write_dependencies(d, &rules, made);
    hiplift_words_free(&rules);
  }
}

// Appends the inputs, with a scratch object in the place of each source.
static void add_objects(driver *d, list *objects, const char *target) {
  const request *r = &d->request;
  list rules = {0};
  for (size_t i = 0; i < r->inputs.count; i++) {
    const char *input = r->inputs.items[i];
    if (language_of(r, input)) {
      const char *name = replace_extension(d, hiplift_name_of(input), "o");
      compile_source(d, input, add(objects, make_scratch(d, name)), &rules);
    } else {
      ADD(objects, input, takes_value(input) ? r->inputs.items[++i] : NULL);
    }
  }
  write_dependencies(d, &rules, target);
  hiplift_words_free(&rules);
}

static void make_archive(driver *d, const list *objects, const char *output) {
  const request *r = &d->request;
  list command = {0};
  ADD(&command, r->archiver ? r->archiver : "ar", "crs");
  add_list(&command, &r->archiver_flags);
  add(&command, output);
  for (size_t i = 0; i < objects->count; i += 1 + takes_value(objects->items[i]))
    if (objects->items[i][0] != '-')
      add(&command, objects->items[i]);
  if (!r->dry_run)
    remove(output); // Members of an earlier run would stay.
  run_command(d, &command, NULL);
}

// The link goes through hiplift-c++, as nvcc's goes through g++. Under -v, CMake reads this
// command to learn how to link CUDA programs by itself, so there it names the toolkit.
static void link_program(driver *d, const list *objects, const char *output) {
  const request *r = &d->request;
  list command = {0};
  ADD(&command, TEXT(d, "%s/bin/hiplift-c++", d->prefix), "-Qunused-arguments", "-o", output);
  if (r->no_device_link)
    add(&command, "--no-device-link");
  if (r->verbose)
    add_format(&command, "-L%s/lib64", find_toolkit(d));
  add(&command, "-Wl,--start-group");
  add_list(&command, objects);
  add_list(&command, &r->link_flags);
  if (!r->no_runtime)
    ADD(&command, "-lcudadevrt", "-lcudart_static", "-lrt", "-lpthread", "-ldl");
  add(&command, "-Wl,--end-group");
  run_command(d, &command, NULL);
  if (r->goal != GOAL_RUN)
    return;
  add_format(&command, "%s%s", strchr(output, '/') ? "" : "./", output);
  add_list(&command, &r->run_arguments);
  run_command(d, &command, NULL);
}

void run_nvcc(driver *d) {
  goal goal = d->request.goal;
  protect_inputs(d);
  if (goal >= GOAL_COMPILE) {
    compile_each(d);
    return;
  }
  const char *output = choose_output(d, goal == GOAL_ARCHIVE       ? "a.a"
                                        : goal == GOAL_DEVICE_LINK ? "a_dlink.o"
                                                                   : "a.out");
  list objects = {0};
  add_objects(d, &objects, output);
  if (goal == GOAL_ARCHIVE)
    make_archive(d, &objects, output);
  else if (goal == GOAL_DEVICE_LINK)
    link_device_code(d, &objects, output);
  else
    link_program(d, &objects, output);
  hiplift_words_free(&objects);
}

void run_host_compiler(driver *d) {
  const request *r = &d->request;
  for (size_t i = 0; i < r->inputs.count; i++)
    if (ends_with(r->inputs.items[i], ".cu") && !hiplift_words_have(&r->flags, "-x"))
      fail(d, "compile '%s' with hiplift-nvcc", r->inputs.items[i]);
  list command = {0};
  start_clang(d, &command, is_equal(d->name, "c++"));
  add_without_toolkit(d, &command, &r->flags, r->goal == GOAL_LINK);
  if (r->goal == GOAL_LINK && !r->no_device_link)
    add_device_link(d, &command, &r->flags);
  run_command(d, &command, NULL);
  if (r->goal == GOAL_PREPROCESS && is_under_ccache())
    append_digest(d, r->output, &(list){0});
}
