// Runs jobs on several threads, and collects their results in order.
#ifndef HIPLIFT_COMMAND_POOL_H
#define HIPLIFT_COMMAND_POOL_H

#include <stddef.h>

typedef struct pool_task {
  size_t count;
  void (*work)(void *context, size_t index);    ///< On any thread, at the same time as others.
  void (*collect)(void *context, size_t index); ///< One at a time, by rising index.
  void *context;
} pool_task;

/// Runs the task on `threads` threads, or with 0 one for each core. Returns how many jobs were
/// done, which is all of them unless a signal has been caught.
size_t run_pool(const pool_task *task, unsigned threads);

/// From now on, a signal that would end the process lets the jobs under way finish first. The same
/// signal again is not caught.
void catch_signals(void);
/// Returns the signal that was caught, or 0.
int caught_signal(void);

#endif
