#include "server/host/persistence.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "proto/link/identity.h"

static void on_loaded(void *context, StoreEntry *entry) {
  Persistence *persistence = context;
  if (entry->type == ENTRY_ROOM && !persistence->is_embedded) {
    saved_rooms_add(&persistence->saved_rooms, entry);
    return;
  }

  char target[NAME_SIZE];
  LevelEntry *level = catalogue_entry(persistence->catalogue, entry->key);
  if (entry->type == ENTRY_BAN && ban_target_parse(entry->key, target)) {
    bans_load(persistence->bans, target, &entry->ban);
  } else if (entry->type == ENTRY_PLAYER && player_id_parse(entry->key, target)) {
    players_put(persistence->players, target, entry->player);
  } else if (entry->type == ENTRY_TIME) {
    boards_load(persistence->boards, &entry->time);
  } else if (entry->type == ENTRY_LEVEL && level) {
    level->status = entry->status;
  } else if (entry->type == ENTRY_BEST && level && entry->best.ticks) {
    level_entry_take_time(level, &entry->best);
  } else if (entry->type == ENTRY_SAVED_RUN && persistence->is_embedded && level &&
             !level->saved_run) {
    level->saved_run = saved_run_copy(entry->saved_run);
  }
  entry_destroy(entry);
}

static void on_saved(void *context, const StoreEntry *entry) {
  Log *log = ((Persistence *)context)->log;
  const SavedRun *run = entry->saved_run;
  if (!entry->logs_when_saved)
    return;
  if (entry->type == ENTRY_BEST)
    log_client_event(log, (LogSubject){.name = entry->best.players},
                     "saved the best time of %s: %" PRId64 " ticks (%.2f s)", entry->key,
                     entry->best.ticks, (double)entry->best.ticks * TICK_SECONDS);
  else if (entry->type == ENTRY_BAN)
    log_client_event(log, (LogSubject){.name = entry->ban.name}, "saved the ban of %s", entry->key);
  else if (entry->type == ENTRY_ROOM && run->progress.checkpoint != NOBODY)
    log_client_event(log, (LogSubject){.room = entry->key}, "room %s: saved checkpoint %d of %s",
                     entry->key, run->progress.checkpoint, run->level);
}

static void on_trouble(void *context, const char *why) {
  Log *log = ((Persistence *)context)->log;
  if (why)
    log_write(log, LOG_WARNING, "cannot save; play goes on, and saving is retried: %s", why);
  else
    log_write(log, LOG_INFO, "saving works again");
}

bool persistence_open(Persistence *persistence, const char *folder, Error *error) {
  StoreHooks hooks = {persistence, on_loaded, on_saved, on_trouble};
  persistence->store = store_create(folder, hooks, error);
  persistence->bans->store = persistence->players->store = persistence->boards->store =
      persistence->store;
  return persistence->store != NULL;
}

void persistence_warn_of_level(void *persistence, const char *text) {
  log_write(((Persistence *)persistence)->log, LOG_WARNING, "a saved level is left out: %s", text);
}

static void report_saved_level(void *persistence, const LevelEntry *level) {
  log_client_event(((Persistence *)persistence)->log,
                   (LogSubject){.name = level->status.author, .player_id = level->status.author_id},
                   "saved the level %s", level->key);
}

static void save_level_status(void *persistence, const LevelEntry *level) {
  const LevelStatus *status = &level->status;
  StoreEntry *entry = entry_create(ENTRY_LEVEL, level->key);
  entry->status = *status;
  entry->is_deleted =
      !status->author[0] && !status->is_hidden && !status->awaits_approval && !status->rotation;
  store_put(((Persistence *)persistence)->store, entry);
}

CatalogueHooks persistence_catalogue_hooks(Persistence *persistence) {
  return (CatalogueHooks){persistence, report_saved_level, save_level_status,
                          persistence_warn_of_level};
}

LevelEntry *persistence_counted_level(const Persistence *persistence, const Room *room) {
  return room_is_warming_up(room) ? NULL
                                  : catalogue_entry_of(persistence->catalogue, room_level(room));
}

static void save_if_best_time(Persistence *persistence, Room *room) {
  LevelEntry *level = persistence_counted_level(persistence, room);
  const Progress *progress = &room_sim(room)->progress;
  int64_t ticks = progress->finish_tick - progress->start_tick;
  if (!level || ticks <= 0 || progress->assisted || room_is_load_test(room))
    return;
  int64_t to_beat = level_entry_best(level).ticks;
  if (to_beat && to_beat <= ticks)
    return;

  StoreEntry *entry = entry_create(ENTRY_BEST, level->key);
  entry->best = (BestTime){.fingerprint = level->facts.fingerprint, .ticks = ticks};
  entry->logs_when_saved = true;
  room_team_names(room, entry->best.players);
  room_keep_best_replay(room, entry->best.replay);
  level_entry_take_time(level, &entry->best);
  store_put(persistence->store, entry);
}

// In local play, reaching a checkpoint saves the run, and finishing deletes it.
static void save_local_run(Persistence *persistence, const Room *room) {
  const Sim *sim = room_sim(room);
  bool has_progress = sim->progress.checkpoint != NOBODY || sim->progress.finish_tick;
  LevelEntry *level = room_settings(room)->is_hosts_own && has_progress
                          ? persistence_counted_level(persistence, room)
                          : NULL;
  if (!level)
    return;
  free(level->saved_run);
  level->saved_run =
      sim->progress.finish_tick ? NULL : saved_run_capture(sim, level->facts.fingerprint);

  StoreEntry *entry = entry_create(ENTRY_SAVED_RUN, level->key);
  entry->saved_run = saved_run_copy(level->saved_run);
  entry->is_deleted = !entry->saved_run;
  store_put(persistence->store, entry);
}

static void save_room(Persistence *persistence, const Room *room, bool logs_when_saved) {
  save_local_run(persistence, room);
  if (!persistence_keeps_rooms(persistence))
    return;
  if (room_seats_taken(room) == 0) {
    store_delete(persistence->store, ENTRY_ROOM, room_settings(room)->code);
    return;
  }
  StoreEntry *entry = room_save(room);
  entry->logs_when_saved = logs_when_saved;
  store_put(persistence->store, entry);
}

void persistence_save_room(Persistence *persistence, const Room *room) {
  save_room(persistence, room, false);
}

void persistence_take_notices(Persistence *persistence, Room *room, const RoomNotices *notices) {
  if (notices->finished)
    save_if_best_time(persistence, room);
  bool has_moved_on = notices->run_started || notices->checkpoint_changed;
  if (has_moved_on || notices->finished || notices->seats_changed || notices->level_edited)
    save_room(persistence, room, has_moved_on);
}

static void expire_room(void *persistence, StoreEntry *entry) {
  store_delete(((Persistence *)persistence)->store, ENTRY_ROOM, entry->key);
  entry_destroy(entry);
}

void persistence_update(Persistence *persistence, int64_t tick, bool wait) {
  // Saved rooms wait for their players for as long as a seat would.
  if (tick > (int64_t)SEAT_KEPT_SECONDS * TICKS_PER_SECOND)
    saved_rooms_clear(&persistence->saved_rooms, expire_room, persistence);
  if (persistence->store)
    store_update(persistence->store, tick, wait);
}

bool persistence_finish(Persistence *persistence, const RoomList *rooms) {
  for (int i = 0; i < rooms->count; i++)
    persistence_save_room(persistence, rooms->at[i]);
  return !persistence->store || store_finish(persistence->store);
}

static void forget_room(void *context, StoreEntry *entry) {
  (void)context;
  entry_destroy(entry);
}

void persistence_release(Persistence *persistence) {
  saved_rooms_clear(&persistence->saved_rooms, forget_room, NULL);
  store_destroy(persistence->store);
}
