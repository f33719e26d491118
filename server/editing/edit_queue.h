// One room's building. Requests wait here, and go to the worker one at a time, since each builds on
// the level that the one before it made. The queue also keeps each builder's undo history.
#pragma once

#include "common/os/worker.h"
#include "server/editing/edit_job.h"
#include "server/levels/catalogue.h"

enum { EDIT_QUEUE_CAPACITY = 32, EDIT_AUTHORS_MAX = 8 };

typedef struct EditQueue EditQueue;

// What became of a request. It is valid until edit_queue_pop.
typedef struct EditResult {
  int64_t token;       // Of the member who asked.
  LoadedLevel *edited; // The room's new level, or NULL if the level has not changed...
  const Edit *edit;
  Notice answer; // ...in which case this says what happened.
} EditResult;

// `claim` is the room's last save.
EditQueue *edit_queue_create(Catalogue *catalogue, const Level *level, const SaveClaim *claim);
// The queue's room is closing, or changing its level. If a save is among the waiting requests, the
// queue goes on by itself on the worker until that is done. `base` is the room's level.
void edit_queue_close(EditQueue *queue, LoadedLevel *base, Worker *worker);

// Copies the request. Returns false if the queue is full.
bool edit_queue_add(EditQueue *queue, const EditRequest *request);
// Drops one member's waiting requests, and returns how many there were.
int edit_queue_cancel(EditQueue *queue, int64_t token);

// Returns the job for the next request, which the caller must give to a worker. Returns NULL if
// there is nothing to start. `base` is the room's level.
Job *edit_queue_start_job(EditQueue *queue, LoadedLevel *base);

// Whether the job that was just started will take no more than a few milliseconds.
bool edit_queue_job_is_quick(const EditQueue *queue);

// The next request does not start until the last one's result has been popped.
bool edit_queue_peek(const EditQueue *queue, EditResult *result);
// Before edit_queue_pop: the result is not to be used, so it leaves no undo step.
void edit_queue_reject(EditQueue *queue);
void edit_queue_pop(EditQueue *queue);

const SaveClaim *edit_queue_claim(const EditQueue *queue);
