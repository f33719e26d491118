#include "server/room/workshop.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/content/saving.h"
#include "server/room/edit_log.h"
#include "server/room/replication.h"

enum {
  CHORE_TICKS = TICKS_PER_SECOND / CHORES_PER_SECOND,
  SLOW_CHORE_TICKS = 3 * TICKS_PER_SECOND / 2,
  LAST_UID = INT32_MAX - EDIT_MAX_ENTITIES
};

typedef struct Errand Errand;

struct Workshop {
  Chore queue[WORKSHOP_QUEUE];
  int count;
  Errand *errand; // The chore that is with the worker.
  bool has_result;
  Chore result;
  int32_t next_uid;
  char saved_as[NAME_SIZE];
  int64_t log_tokens[MEMBERS_MAX];
  EditLog logs[MEMBERS_MAX];
};

struct Errand {
  Job job;
  Workshop *workshop; // NULL if it has closed meanwhile.
  Catalogue *catalogue;
  Chore chore;
};

static void run_errand(Job *job) {
  chore_run(&((Errand *)job)->chore);
}

static void finish_errand(Job *job) {
  Errand *errand = (Errand *)job;
  if (errand->chore.type == CHORE_SAVE && errand->chore.result)
    catalogue_add(errand->catalogue, offer_keep(errand->chore.result));
  if (!errand->workshop) {
    chore_release(&errand->chore);
    return;
  }
  errand->workshop->result = errand->chore;
  errand->workshop->has_result = true;
  errand->workshop->errand = NULL;
}

void workshop_close(Room *room) {
  Workshop *workshop = room->workshop;
  if (!workshop)
    return;
  if (workshop->errand)
    workshop->errand->workshop = NULL;
  for (int i = 0; i < workshop->count; i++)
    chore_release(&workshop->queue[i]);
  for (int i = 0; i < MEMBERS_MAX; i++)
    edit_log_release(&workshop->logs[i]);
  chore_release(&workshop->result);
  free(workshop);
  room->workshop = NULL;
}

static Chore *enqueue(Room *room, Member *member, ChoreType type, Error *error) {
  int64_t tick = room->sim->tick;
  const Level *level = room->sim->level;
  if (!member->builder) {
    error_write(error, "only a builder can do that; the room's owner can make you one");
    return NULL;
  }
  if (!room->workshop) {
    room->workshop = memory_alloc(1, sizeof *room->workshop);
    room->workshop->next_uid =
        level->entity_count ? level->entities[level->entity_count - 1].uid + 1 : 1;
  }
  Workshop *workshop = room->workshop;
  int64_t debt = member->chore_debt_tick > tick ? member->chore_debt_tick : tick;
  if (workshop->count == WORKSHOP_QUEUE || debt - tick >= (int64_t)CHORE_BURST * CHORE_TICKS ||
      workshop->next_uid > LAST_UID) {
    error_write(error, "too much at once; wait a moment");
    return NULL;
  }
  member->chore_debt_tick = debt + (type >= CHORE_GENERATE ? SLOW_CHORE_TICKS : CHORE_TICKS);
  workshop->queue[workshop->count] = (Chore){.type = type, .token = member->token};
  return &workshop->queue[workshop->count++];
}

bool workshop_take_edit(Room *room, Member *member, const Edit *edit, Error *error) {
  Chore *chore = enqueue(room, member, CHORE_EDIT, error);
  if (chore)
    chore->edit = edit_copy(edit);
  return chore != NULL;
}

bool workshop_take_order(Room *room, Member *member, const BladeRunSpec *order, Error *error) {
  Chore *chore = enqueue(room, member, CHORE_GENERATE, error);
  if (chore)
    chore->order = *order;
  return chore != NULL;
}

bool workshop_take_request(Room *room, Member *member, const Request *request, Error *error) {
  if (request->type != REQUEST_SAVE)
    return enqueue(room, member, request->type == REQUEST_UNDO ? CHORE_UNDO : CHORE_REDO, error) !=
           NULL;
  char name[NAME_SIZE];
  Chore *chore =
      saved_name(request->text, name, error) ? enqueue(room, member, CHORE_SAVE, error) : NULL;
  if (chore)
    memcpy(chore->name, name, NAME_SIZE);
  return chore != NULL;
}

static EditLog *log_of(Room *room, const Member *member) {
  Workshop *workshop = room->workshop;
  ptrdiff_t index = member - room->members;
  if (workshop->log_tokens[index] != member->token)
    edit_log_release(&workshop->logs[index]);
  workshop->log_tokens[index] = member->token;
  return &workshop->logs[index];
}

// On a server that anyone can join, nobody may save over another's work.
static bool check_save(const Room *room, Chore *chore) {
  const Catalogue *catalogue = room->catalogue;
  chore->folder = catalogue->folder;
  if (!catalogue->folder[0])
    return error_set(&chore->error, "this server keeps no levels; save it on your own machine");
  if (!catalogue_find(catalogue, chore->name, &chore->error))
    return catalogue->count < LEVEL_LIST_MAX ||
           error_set(&chore->error, "this server has its %d levels; save it on your own machine",
                     LEVEL_LIST_MAX);
  return room->is_hosts_own || text_same_name(room->workshop->saved_as, chore->name) ||
         error_set(&chore->error, "this server already has a level '%s'; choose another name",
                   chore->name);
}

static bool prepare(Room *room, const Member *member, Chore *chore) {
  const Level *level = room->sim->level;
  if (!member->builder)
    return error_set(&chore->error, "you are no longer a builder");
  if (chore->type == CHORE_UNDO || chore->type == CHORE_REDO) {
    const Edit *edit = edit_log_next(log_of(room, member), chore->type == CHORE_UNDO ? -1 : 1,
                                     level, &chore->error);
    if (!edit)
      return false;
    chore->edit = edit_copy(edit);
  }
  chore->next_uid = room->workshop->next_uid;
  chore->base = offer_keep(room->offer);
  return chore->type != CHORE_SAVE || check_save(room, chore);
}

static void start_next(Room *room) {
  Workshop *workshop = room->workshop;
  Chore chore = workshop->queue[0];
  memmove(workshop->queue, workshop->queue + 1, (size_t)--workshop->count * sizeof chore);
  const Member *member = room_member_with(room, chore.token);
  if (member && prepare(room, member, &chore)) {
    workshop->errand = memory_alloc(1, sizeof(Errand));
    *workshop->errand =
        (Errand){{.run = run_errand, .finish = finish_errand}, workshop, room->catalogue, chore};
    worker_add(room->catalogue->worker, &workshop->errand->job);
    return;
  }
  if (member)
    replicate_answer(room, member, chore.error.text);
  chore_release(&chore);
}

static void take_result(Room *room, Chore *chore) {
  const Member *member = room_member_with(room, chore->token);
  if (chore->result && chore->type == CHORE_SAVE) {
    memcpy(room->workshop->saved_as, chore->name, NAME_SIZE);
    error_write(&chore->error, "Saved as %s.", chore->name);
  } else if (chore->result) {
    room->workshop->next_uid = chore->next_uid;
    room_take_edit(room, chore->result, &chore->edit);
    if (member && (chore->type == CHORE_UNDO || chore->type == CHORE_REDO)) {
      log_of(room, member)->done += chore->type == CHORE_UNDO ? -1 : 1;
    } else if (member) {
      edit_log_add(log_of(room, member),
                   (EditStep){edit_copy(&chore->edit), edit_copy(&chore->undo)});
    }
    return;
  }
  if (member)
    replicate_answer(room, member, chore->error.text);
}

// A result waits for a tick that ends in a snapshot, so that clients have a team again at once.
void workshop_tick(Room *room) {
  Workshop *workshop = room->workshop;
  if (!workshop)
    return;
  if (workshop->has_result && (room->sim->tick + 1) % SNAPSHOT_INTERVAL == 0) {
    take_result(room, &workshop->result);
    chore_release(&workshop->result);
    workshop->has_result = false;
  }
  if (!workshop->errand && !workshop->has_result && workshop->count > 0)
    start_next(room);
}
