// What the parts of the simulator's runtime share.
#ifndef WAVESIM_H
#define WAVESIM_H

#include <hip/hip_runtime_api.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_BLOCK_SIZE = 1024, MAX_WAVE_SIZE = 64, LDS_SIZE = 65536, COMPUTE_UNITS = 2 };

typedef struct range {
  char *begin, *end;
} range;

typedef struct launch {
  void (*kernel)(void **arguments);
  void **arguments;
  dim3 grid, block;
  range lds[2]; // The module's static shared memory, and the launch's dynamic part.
  bool cooperative;
} launch;

typedef struct wave {
  uint64_t active;
  uint64_t values[MAX_WAVE_SIZE]; // What each lane passed to exchange().
  enum { RUNNING, AT_BARRIER, AT_GRID_BARRIER } state;
} wave;

typedef struct lane {
  void *stack_pointer;
  char *stack;
  int64_t position; // Lanes at the lowest position of their wave run next.
  int depth;        // Of calls.
  unsigned index;   // In the wave.
  dim3 thread, block;
  wave *wave;
} lane;

// scheduler.c
extern const launch *current_launch;
extern lane *self;
void run_grid(const launch *grid);
// Lets the other active lanes reach the same point.
void yield(void);
bool is_on_own_stack(const char *address);

// device.c
const char *arch_name(void);
unsigned wave_size(void);
// Makes `error` the result of the next hipGetLastError(), and returns it.
hipError_t fail(hipError_t error);
_Noreturn void stop(const char *reason);

#endif
