#include "server/editing/edit_queue.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/level/model_solids.h"
#include "server/editing/undo_history.h"

enum { LAST_UID = LAST_AUTHORED_UID - EDIT_MAX_ENTITIES, QUICK_EDIT_MAX_ENTITIES = 3000 };

typedef struct AuthorHistory {
  int64_t token;
  UndoHistory history;
} AuthorHistory;

// An EditJob while the worker has it.
typedef struct RunningJob {
  Job job;
  EditQueue *queue;
  EditJob edit_job;
} RunningJob;

struct EditQueue {
  Catalogue *catalogue;
  SaveClaim claim;
  int32_t next_uid;
  AuthorHistory authors[EDIT_AUTHORS_MAX];

  EditRequest waiting[EDIT_QUEUE_CAPACITY];
  int count;
  RunningJob *running;
  bool has_result;
  EditJob finished;
  AnswerCode failure; // What to answer if `finished` has failed.

  // Set once the queue is closed.
  Worker *worker;
  LoadedLevel *own_base;
};

EditQueue *edit_queue_create(Catalogue *catalogue, const Level *level, const SaveClaim *claim) {
  EditQueue *queue = memory_alloc(1, sizeof *queue);
  queue->catalogue = catalogue;
  queue->claim = *claim;
  queue->next_uid = level->authored_count ? level->entities[level->authored_count - 1].uid + 1 : 1;
  return queue;
}

static void destroy(EditQueue *queue) {
  assert(!queue->running);
  loaded_level_release(queue->own_base);
  for (int i = 0; i < queue->count; i++)
    edit_release(&queue->waiting[i].edit);
  for (int i = 0; i < EDIT_AUTHORS_MAX; i++)
    undo_history_release(&queue->authors[i].history);
  edit_job_release(&queue->finished);
  free(queue);
}

bool edit_queue_add(EditQueue *queue, const EditRequest *request) {
  assert(request->author >= 0 && request->author < EDIT_AUTHORS_MAX);
  if (queue->count == EDIT_QUEUE_CAPACITY || queue->next_uid > LAST_UID)
    return false;
  queue->waiting[queue->count] = *request;
  queue->waiting[queue->count++].edit = edit_copy(&request->edit);
  return true;
}

int edit_queue_cancel(EditQueue *queue, int64_t token) {
  int count_before = queue->count;
  queue->count = 0;
  for (int i = 0; i < count_before; i++) {
    if (queue->waiting[i].token == token)
      edit_release(&queue->waiting[i].edit);
    else
      queue->waiting[queue->count++] = queue->waiting[i];
  }
  return count_before - queue->count;
}

// A member who takes the index of one who left starts with an empty history.
static UndoHistory *history_of(EditQueue *queue, const EditRequest *request) {
  AuthorHistory *author = &queue->authors[request->author];
  if (author->token != request->token)
    undo_history_release(&author->history);
  author->token = request->token;
  return &author->history;
}

static UndoDirection direction_of(const EditRequest *request) {
  return request->type == EDIT_UNDO ? UNDO_BACKWARD : UNDO_FORWARD;
}

// On a server that anyone can join, nobody may save over someone else's level. The job checks the
// disk as well, since a file may have been put there or saved since the catalogue was read.
static bool begin_save(EditQueue *queue, EditJob *job) {
  EditRequest *request = &job->request;
  const char *name = request->save_name;
  AnswerCode code = sharing_begin_save(
      queue->catalogue, name, &request->saver,
      request->may_replace || text_same_name(queue->claim.name, name), &job->error);
  if (code != ANSWER_DONE) {
    queue->failure = code;
    return false;
  }

  const LevelEntry *origin = catalogue_entry(queue->catalogue, job->base->level->key);
  text_copy(job->origin, PATH_SIZE, origin ? origin->path : "");
  const LevelEntry *entry = catalogue_entry(queue->catalogue, name);
  request->may_replace |= level_entry_exists(entry) && level_entry_is_by(entry, request->saver.id);
  return true;
}

// Does the part of a request that needs the queue's own data. Returns false if it is refused.
static bool prepare(EditQueue *queue, EditJob *job) {
  EditRequest *request = &job->request;
  if (request->type == EDIT_SAVE) {
    queue->failure = ANSWER_SAVE_FAILED;
    return begin_save(queue, job);
  }
  if (request->type == EDIT_UNDO || request->type == EDIT_REDO) {
    queue->failure = ANSWER_CANNOT_UNDO;
    const Edit *edit = undo_history_peek(history_of(queue, request), direction_of(request),
                                         job->base->level, &job->error);
    edit_release(&request->edit);
    if (edit)
      request->edit = edit_copy(edit);
    return edit != NULL;
  }
  queue->failure = ANSWER_EDIT_REFUSED;
  return true;
}

static void run_job(Job *job) {
  edit_job_run(&((RunningJob *)job)->edit_job);
}

static void continue_closed(EditQueue *queue);

static void finish_job(Job *job) {
  EditQueue *queue = ((RunningJob *)job)->queue;
  queue->finished = ((RunningJob *)job)->edit_job;
  queue->has_result = true;
  queue->running = NULL;

  LoadedLevel *result = queue->finished.result;
  if (result)
    loaded_level_share_models(result, queue->finished.base);
  if (queue->finished.request.type == EDIT_SAVE)
    sharing_end_save(queue->catalogue, queue->finished.request.save_name,
                     result ? loaded_level_retain(result) : NULL);
  if (queue->worker)
    continue_closed(queue);
}

Job *edit_queue_start_job(EditQueue *queue, LoadedLevel *base) {
  if (queue->running || queue->has_result || queue->count == 0)
    return NULL;
  EditJob job = {.request = queue->waiting[0],
                 .base = loaded_level_retain(base),
                 .save_folder = queue->catalogue->folder,
                 .next_uid = queue->next_uid,
                 .claim = queue->claim};
  memmove(queue->waiting, queue->waiting + 1, (size_t)--queue->count * sizeof(EditRequest));

  if (!prepare(queue, &job)) {
    queue->finished = job;
    queue->has_result = true;
    return NULL;
  }
  queue->running = memory_alloc(1, sizeof(RunningJob));
  *queue->running = (RunningJob){{.run = run_job, .finish = finish_job}, queue, job};
  return &queue->running->job;
}

bool edit_queue_job_is_quick(const EditQueue *queue) {
  const EditJob *job = &queue->running->edit_job;
  return job->request.type != EDIT_SAVE && job->request.type != EDIT_GENERATE &&
         job->base->level->entity_count <= QUICK_EDIT_MAX_ENTITIES;
}

bool edit_queue_peek(const EditQueue *queue, EditResult *result) {
  if (!queue->has_result)
    return false;
  const EditJob *job = &queue->finished;
  *result = (EditResult){.token = job->request.token, .edit = &job->request.edit};
  if (job->needs_consent && job->request.may_replace)
    result->answer = notice_answer(ANSWER_CONFIRM_REPLACE, "%s", job->error.text);
  else if (job->needs_consent)
    result->answer = notice_answer(ANSWER_NAME_TAKEN,
                                   "this server already has a level '%s'; choose another name",
                                   job->request.save_name);
  else if (!job->result)
    result->answer = notice_answer(queue->failure, "%s", job->error.text);
  else if (job->request.type == EDIT_SAVE)
    result->answer = notice_answer(
        ANSWER_SAVED, "Saved as %s.%s", job->request.save_name,
        queue->catalogue->needs_approval ? " Others see it once a moderator approves it." : "");
  else
    result->edited = job->result;
  return true;
}

static void note_success(EditQueue *queue, const EditJob *job) {
  const EditRequest *request = &job->request;
  queue->next_uid = job->next_uid;
  if (request->type == EDIT_SAVE)
    queue->claim = job->claim;
  else if (request->type == EDIT_UNDO || request->type == EDIT_REDO)
    undo_history_move(history_of(queue, request), direction_of(request));
  else
    undo_history_add(history_of(queue, request),
                     (UndoStep){edit_copy(&request->edit), edit_copy(&job->undo)});
}

void edit_queue_reject(EditQueue *queue) {
  loaded_level_release(queue->finished.result);
  queue->finished.result = NULL;
}

void edit_queue_pop(EditQueue *queue) {
  assert(queue->has_result);
  if (queue->finished.result)
    note_success(queue, &queue->finished);
  edit_job_release(&queue->finished);
  queue->has_result = false;
}

const SaveClaim *edit_queue_claim(const EditQueue *queue) {
  return &queue->claim;
}

static bool has_waiting_save(const EditQueue *queue) {
  for (int i = 0; i < queue->count; i++)
    if (queue->waiting[i].type == EDIT_SAVE)
      return true;
  return false;
}

// Does for a closed queue what its room would have done, and destroys it when no save is left.
static void continue_closed(EditQueue *queue) {
  while (!queue->running) {
    EditResult result;
    if (edit_queue_peek(queue, &result)) {
      if (result.edited) {
        loaded_level_release(queue->own_base);
        queue->own_base = loaded_level_retain(result.edited);
      }
      edit_queue_pop(queue);
    }
    if (!has_waiting_save(queue)) {
      destroy(queue);
      return;
    }

    Job *job = edit_queue_start_job(queue, queue->own_base);
    if (job)
      worker_add(queue->worker, job);
  }
}

void edit_queue_close(EditQueue *queue, LoadedLevel *base, Worker *worker) {
  if (!queue)
    return;
  queue->worker = worker;
  queue->own_base = loaded_level_retain(base);
  continue_closed(queue);
}
