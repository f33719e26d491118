#include "common/os/thread.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/base/memory.h"

struct Thread {
  pthread_t id;
  void (*run)(void *context);
  void *context;
};

struct Mutex {
  pthread_mutex_t lock;
};

static void *enter(void *started) {
  const Thread *thread = started;
  thread->run(thread->context);
  return NULL;
}

static void *enter_detached(void *started) {
  Thread thread = *(Thread *)started;
  free(started);
  pthread_detach(pthread_self());
  return enter(&thread);
}

static pthread_t create(void *(*entry)(void *), Thread *thread) {
  pthread_t id;
  if (pthread_create(&id, NULL, entry, thread) != 0) {
    fputs("dragline: cannot start a thread\n", stderr);
    exit(1);
  }
  return id;
}

Thread *thread_start(void (*run)(void *context), void *context) {
  Thread *thread = memory_alloc(1, sizeof *thread);
  thread->run = run;
  thread->context = context;
  thread->id = create(enter, thread);
  return thread;
}

void thread_start_detached(void (*run)(void *context), void *context) {
  Thread *thread = memory_alloc(1, sizeof *thread);
  thread->run = run;
  thread->context = context;
  create(enter_detached, thread);
}

void thread_join(Thread *thread) {
  pthread_join(thread->id, NULL);
  free(thread);
}

Mutex *mutex_create(void) {
  Mutex *mutex = memory_alloc(1, sizeof *mutex);
  pthread_mutex_init(&mutex->lock, NULL);
  return mutex;
}

void mutex_destroy(Mutex *mutex) {
  pthread_mutex_destroy(&mutex->lock);
  free(mutex);
}

void mutex_lock(Mutex *mutex) {
  pthread_mutex_lock(&mutex->lock);
}

void mutex_unlock(Mutex *mutex) {
  pthread_mutex_unlock(&mutex->lock);
}

Mutex *mutex_global(void) {
  static Mutex global = {PTHREAD_MUTEX_INITIALIZER};
  return &global;
}
