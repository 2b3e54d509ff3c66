// Lists what a folder holds.
#ifndef HIPLIFT_COMMAND_WALK_H
#define HIPLIFT_COMMAND_WALK_H

#include "plan.h"

/// Adds the contents of the folder `path`, whose resolved form is `real`, in the order of their
/// names. What cannot be listed gets an error and makes the plan incomplete.
void walk_folder(plan *plan, const char *path, const char *real);

#endif
