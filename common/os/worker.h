// A thread for slow work, so that no tick or frame waits for a disk, a search or a name server.
// Jobs run one at a time, in order.
#pragma once

typedef struct Worker Worker;
typedef struct Job Job;

// The first member of each job's own struct, which is one allocation. The worker frees it.
struct Job {
  void (*run)(Job *job);    // On the worker's thread. It must touch nothing that others change.
  void (*finish)(Job *job); // Afterwards, in worker_collect. May be NULL.
  Job *next;
};

Worker *worker_create(void);
// Finishes every job first.
void worker_destroy(Worker *worker);
void worker_add(Worker *worker, Job *job);
// Calls `finish` for the jobs that have run. Returns how many are still to do.
int worker_collect(Worker *worker);
// Waits for every job, and for any that their `finish` adds.
void worker_drain(Worker *worker);
