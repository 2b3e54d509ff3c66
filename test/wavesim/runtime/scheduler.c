// Runs a grid with one fiber for each lane, and the lanes of a wave in lockstep.
#include "wavesim.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { STACK_SIZE = (1 << 20) + 320, SAVED_REGISTERS = 6, UNSET_BYTE = 0xcd };
#define EXITED INT64_MAX

typedef struct block {
  lane lanes[MAX_BLOCK_SIZE];
  wave waves[MAX_BLOCK_SIZE / 32];
  char *stacks;
  char *saved_lds[2]; // While other blocks of a cooperative launch run.
} block;

const launch *current_launch;
lane *self;
static void *scheduler_stack;

// Saves the caller's registers and stack in `*from`, and continues the fiber saved as `to`.
void switch_fiber(void **from, void *to);
__asm__(".pushsection .text\n"
        "switch_fiber:\n"
        "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
        "mov %rsp, (%rdi); mov %rsi, %rsp\n"
        "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; ret\n"
        ".popsection");

void yield(void) { switch_fiber(&self->stack_pointer, scheduler_stack); }

bool is_on_own_stack(const char *address) {
  return (uintptr_t)address - (uintptr_t)self->stack < STACK_SIZE;
}

void sim_enter(void) { self->depth++; }
void sim_leave(void) { self->depth--; }

void sim_wait(int point) {
  self->position = point - (int64_t)self->depth * INT32_MAX;
  yield();
}

// As on the GPU, the whole wave waits, whichever of its lanes are active.
void sim_s_barrier(void) {
  self->wave->state = AT_BARRIER;
  yield();
}

void sim_grid_sync(void) {
  if (!current_launch->cooperative)
    stop("a grid is synchronised outside a cooperative launch");
  self->wave->state = AT_GRID_BARRIER;
  yield();
}

static void run_lane(void) {
  current_launch->kernel(current_launch->arguments);
  self->position = EXITED;
  yield();
}

static unsigned volume(dim3 size) { return size.x * size.y * size.z; }
static size_t length(range bytes) { return (size_t)(bytes.end - bytes.begin); }

static dim3 coordinates(unsigned index, dim3 size) {
  return (dim3){index % size.x, index / size.x % size.y, index / size.x / size.y};
}

static void *allocate(size_t size) {
  void *memory =
      mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    stop("out of memory");
  return memory;
}

static void start_block(block *b, unsigned index) {
  const unsigned size = wave_size();
  const dim3 position = coordinates(index, current_launch->grid);
  for (unsigned i = 0; i < volume(current_launch->block); i++) {
    char *stack = b->stacks + (size_t)i * STACK_SIZE;
    void (**top)(void) = (void (**)(void))(stack + STACK_SIZE) - 2;
    *top = run_lane;
    b->lanes[i] = (lane){.stack_pointer = (void *)(top - SAVED_REGISTERS),
                         .stack = stack,
                         .index = i % size,
                         .thread = coordinates(i, current_launch->block),
                         .block = position,
                         .wave = &b->waves[i / size]};
  }
  for (int part = 0; part < 2; part++)
    memset(current_launch->lds[part].begin, UNSET_BYTE, length(current_launch->lds[part]));
}

// Runs a wave's earliest lanes up to their next wait. Returns false if it has ended or must wait.
static bool step_wave(lane *lanes, unsigned count) {
  wave *w = lanes->wave;
  if (w->state != RUNNING)
    return false;
  int64_t earliest = EXITED;
  for (unsigned i = 0; i < count; i++)
    earliest = lanes[i].position < earliest ? lanes[i].position : earliest;
  if (earliest == EXITED)
    return false;
  w->active = 0;
  for (unsigned i = 0; i < count; i++)
    w->active |= (uint64_t)(lanes[i].position == earliest) << i;
  for (uint64_t left = w->active; left; left &= left - 1) {
    self = &lanes[__builtin_ctzll(left)];
    switch_fiber(&scheduler_stack, self->stack_pointer);
  }
  return true;
}

// Lets the waves that wait in `state` go on, and says whether there were any.
static bool release_waves(block *b, unsigned state) {
  bool found = false;
  for (wave *w = b->waves; w < b->waves + MAX_BLOCK_SIZE / 32; w++) {
    if (w->state == state) {
      w->state = RUNNING;
      found = true;
    }
  }
  return found;
}

// Gives each wave a turn. Later waves get longer ones, so that a missing barrier shows.
static bool step_block(block *b) {
  const unsigned threads = volume(current_launch->block), size = wave_size();
  bool moved = false;
  for (unsigned first = 0; first < threads; first += size) {
    const unsigned count = threads - first < size ? threads - first : size;
    for (unsigned turn = 0; turn <= first / size && step_wave(b->lanes + first, count); turn++)
      moved = true;
  }
  return moved;
}

// Runs a block until it ends, or until it reaches a grid barrier, for which it returns true.
static bool run_block(block *b) {
  while (step_block(b) || release_waves(b, AT_BARRIER)) {
  }
  return release_waves(b, AT_GRID_BARRIER);
}

static void save_lds(block *b) {
  for (int part = 0; part < 2; part++) {
    const range lds = current_launch->lds[part];
    b->saved_lds[part] = realloc(b->saved_lds[part], length(lds) + 1);
    if (!b->saved_lds[part])
      stop("out of memory");
    memcpy(b->saved_lds[part], lds.begin, length(lds));
  }
}

static void restore_lds(const block *b) {
  for (int part = 0; part < 2; part++)
    memcpy(current_launch->lds[part].begin, b->saved_lds[part], length(current_launch->lds[part]));
}

// Returns the storage for the `slot`th block that is alive at once. It lasts for later launches.
static block *find_block(unsigned slot) {
  static block *blocks[256];
  if (slot >= sizeof blocks / sizeof(block *))
    stop("too many blocks wait at a grid barrier");
  if (!blocks[slot]) {
    blocks[slot] = allocate(sizeof(block));
    blocks[slot]->stacks = allocate((size_t)MAX_BLOCK_SIZE * STACK_SIZE);
  }
  return blocks[slot];
}

void run_grid(const launch *grid) {
  current_launch = grid;
  unsigned waiting = 0;
  for (unsigned i = 0; i < volume(grid->grid); i++) {
    block *b = find_block(waiting);
    start_block(b, i);
    if (run_block(b)) {
      save_lds(b);
      waiting++;
    }
  }
  for (bool again = waiting > 0; again;) {
    again = false;
    for (unsigned slot = 0; slot < waiting; slot++) {
      block *b = find_block(slot);
      restore_lds(b);
      again |= run_block(b);
      save_lds(b);
    }
  }
}
