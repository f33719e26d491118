#include "common/os/worker.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/thread.h"

typedef struct Queue {
  Job *first, *last;
} Queue;

struct Worker {
  Thread *thread;
  pthread_mutex_t lock; // For the queues and `stopping`.
  pthread_cond_t changed;
  Queue waiting, done;
  bool stopping;
  int unfinished; // Only the owner's thread uses this.
};

static void push(Worker *worker, Queue *queue, Job *job) {
  job->next = NULL;
  pthread_mutex_lock(&worker->lock);
  if (queue->first)
    queue->last->next = job;
  else
    queue->first = job;
  queue->last = job;
  pthread_cond_broadcast(&worker->changed);
  pthread_mutex_unlock(&worker->lock);
}

static Job *pop(Worker *worker, Queue *queue, bool wait) {
  pthread_mutex_lock(&worker->lock);
  while (wait && !queue->first && !worker->stopping)
    pthread_cond_wait(&worker->changed, &worker->lock);
  Job *job = queue->first;
  if (job)
    queue->first = job->next;
  pthread_mutex_unlock(&worker->lock);
  return job;
}

static void work(void *context) {
  Worker *worker = context;
  for (Job *job; (job = pop(worker, &worker->waiting, true));) {
    job->run(job);
    push(worker, &worker->done, job);
  }
}

Worker *worker_create(void) {
  Worker *worker = memory_alloc(1, sizeof *worker);
  pthread_mutex_init(&worker->lock, NULL);
  pthread_cond_init(&worker->changed, NULL);
  worker->thread = thread_start(work, worker);
  return worker;
}

void worker_destroy(Worker *worker) {
  if (!worker)
    return;
  worker_drain(worker);
  pthread_mutex_lock(&worker->lock);
  worker->stopping = true;
  pthread_cond_broadcast(&worker->changed);
  pthread_mutex_unlock(&worker->lock);
  thread_join(worker->thread);
  pthread_cond_destroy(&worker->changed);
  pthread_mutex_destroy(&worker->lock);
  free(worker);
}

void worker_add(Worker *worker, Job *job) {
  worker->unfinished++;
  push(worker, &worker->waiting, job);
}

static void finish_jobs(Worker *worker, bool wait) {
  for (Job *job; worker->unfinished > 0 && (job = pop(worker, &worker->done, wait));) {
    worker->unfinished--;
    if (job->finish)
      job->finish(job);
    free(job);
  }
}

int worker_collect(Worker *worker) {
  finish_jobs(worker, false);
  return worker->unfinished;
}

void worker_drain(Worker *worker) {
  finish_jobs(worker, true);
}
