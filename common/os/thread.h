// Threads and locks. For a queue of slow jobs, use worker.h instead.
#pragma once

typedef struct Thread Thread;
typedef struct Mutex Mutex;

// If the system has no thread to give, the process ends with a message.
Thread *thread_start(void (*run)(void *context), void *context);
void thread_start_detached(void (*run)(void *context), void *context); // Nobody waits for it.
void thread_join(Thread *thread); // Waits for it to end, and frees it.

Mutex *mutex_create(void);
void mutex_destroy(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

// One lock for the whole process, for libraries that keep global state. Hold it only briefly.
Mutex *mutex_global(void);
