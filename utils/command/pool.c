#include "pool.h"

#include "console.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

static atomic_int signal_number;

static void note_signal(int number) { signal_number = number; }

void catch_signals(void) {
  static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
  struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART | SA_RESETHAND};
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
    struct sigaction old;
    if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN) // As under nohup.
      sigaction(numbers[i], &action, NULL);
  }
}

int caught_signal(void) { return signal_number; }

typedef struct pool {
  const pool_task *task;
  atomic_size_t next;
  pthread_mutex_t lock; // Guards the rest.
  bool *finished;
  size_t collected;
} pool;

static void *work(void *context) {
  pool *pool = context;
  const pool_task *task = pool->task;
  for (size_t index = 0; !signal_number && (index = pool->next++) < task->count;) {
    task->work(task->context, index);
    pthread_mutex_lock(&pool->lock);
    pool->finished[index] = true;
    while (pool->finished[pool->collected])
      task->collect(task->context, pool->collected++);
    pthread_mutex_unlock(&pool->lock);
  }
  return NULL;
}

static size_t count_cores(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

size_t run_pool(const pool_task *task, unsigned threads) {
  size_t wanted = threads ? threads : count_cores();
  pool pool = {.task = task,
               .lock = PTHREAD_MUTEX_INITIALIZER,
               .finished = checked(calloc(task->count + 1, sizeof(bool)))};
  pthread_t *others = checked(calloc(wanted, sizeof *others));
  // A thread that cannot be started leaves its share to those that can.
  size_t started = 0;
  while (started + 1 < wanted && started + 1 < task->count &&
         pthread_create(&others[started], NULL, work, &pool) == 0)
    started++;
  work(&pool);
  while (started)
    pthread_join(others[--started], NULL);
  free(others);
  free(pool.finished);
  return pool.collected;
}
