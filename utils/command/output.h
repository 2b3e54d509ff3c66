// Writes what a run produces, and makes sure beforehand that no input is lost to it.
#ifndef HIPLIFT_COMMAND_OUTPUT_H
#define HIPLIFT_COMMAND_OUTPUT_H

#include "plan.h"
#include "support/files.h"

/// Prints an error and returns false if an output would replace an input or land outside the output
/// folder. `files` are the outputs that options name.
bool check_outputs(const plan *plan, const hiplift_words *files);

/// Writes a file that an option names, which may also be "-", a link, a device or a pipe.
bool write_named_file(const char *path, const char *text, size_t length, hiplift_problem *problem);

/// Puts into the output folder an item that is not translated.
bool mirror_item(const plan *plan, const item *item, hiplift_problem *problem);

/// Puts hiplift's headers where the translations can include them. Prints an error if it fails.
bool deliver_helpers(const plan *plan, const hiplift_words *helpers);

#endif
