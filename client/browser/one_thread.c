// A page that comes over plain HTTP can have no threads, so slow work is simply done at once.
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/subprocess.h"
#include "common/os/worker.h"

struct Worker {
  Job *first, *last; // These have run, and wait to be finished.
};

Worker *worker_create(void) {
  return memory_alloc(1, sizeof(Worker));
}

void worker_destroy(Worker *worker) {
  if (worker)
    worker_drain(worker);
  free(worker);
}

void worker_add(Worker *worker, Job *job) {
  job->run(job);
  job->next = NULL;
  if (worker->first)
    worker->last->next = job;
  else
    worker->first = job;
  worker->last = job;
}

void worker_drain(Worker *worker) {
  for (Job *job; (job = worker->first);) {
    worker->first = job->next;
    if (job->finish)
      job->finish(job);
    free(job);
  }
}

int worker_collect(Worker *worker) {
  worker_drain(worker);
  return 0;
}

struct Subprocess {
  FILE *output;
};

Subprocess *subprocess_start(void (*run)(const void *context, FILE *output), const void *context,
                             unsigned max_seconds, Error *error) {
  (void)max_seconds;
  FILE *output = tmpfile();
  if (!output) {
    error_write(error, "the page has run out of memory");
    return NULL;
  }
  run(context, output);
  fseek(output, 0, SEEK_SET);
  Subprocess *child = memory_alloc(1, sizeof *child);
  child->output = output;
  return child;
}

SubprocessStatus subprocess_poll(Subprocess *child, bool waits) {
  (void)child;
  (void)waits;
  return SUBPROCESS_DONE;
}

FILE *subprocess_output(Subprocess *child) {
  return child->output;
}

void subprocess_destroy(Subprocess *child) {
  if (child)
    fclose(child->output);
  free(child);
}
