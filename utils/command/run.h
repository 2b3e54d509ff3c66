// Carries out a plan: the jobs, and then what sums them up.
#ifndef HIPLIFT_COMMAND_RUN_H
#define HIPLIFT_COMMAND_RUN_H

#include "plan.h"

/// Returns false if anything failed. Messages and output do not depend on the number of threads.
bool run_plan(plan *plan);

#endif
