#include "server/host/persistence.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/ip_address.h"

static void on_loaded(void *context, StoreEntry *entry) {
  Persistence *persistence = context;
  if (entry->type == ENTRY_ROOM && !persistence->is_embedded) {
    saved_rooms_add(&persistence->saved_rooms, entry);
    return;
  }

  uint32_t address;
  Error unknown;
  LoadedLevel *level =
      entry->key[0] ? catalogue_find(persistence->catalogue, entry->key, &unknown) : NULL;
  if (entry->type == ENTRY_BAN && ip_parse(entry->key, &address) && address) {
    address_limits_set_banned(persistence->address_limits, address, true);
  } else if (entry->type == ENTRY_BEST && level) {
    loaded_level_take_time(level, &entry->best);
  } else if (entry->type == ENTRY_SAVED_RUN && persistence->is_embedded && level &&
             !level->saved_run) {
    loaded_level_take_run(level, entry->saved_run);
  }
  entry_destroy(entry);
}

static void on_saved(void *context, const StoreEntry *entry) {
  Log *log = ((Persistence *)context)->log;
  const SavedRun *run = entry->saved_run;
  if (!entry->logs_when_saved)
    return;
  if (entry->type == ENTRY_BEST)
    log_client_event(log, "saved the best time of %s: %" PRId64 " ticks (%.2f s)", entry->key,
                     entry->best.ticks, (double)entry->best.ticks * TICK_SECONDS);
  else if (entry->type == ENTRY_BAN)
    log_client_event(log, "saved the ban of %s", entry->key);
  else if (entry->type == ENTRY_ROOM && run->progress.checkpoint != NOBODY)
    log_client_event(log, "room %s: saved checkpoint %d of %s", entry->key,
                     run->progress.checkpoint, run->level);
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
  catalogue_update_list(persistence->catalogue);
  return persistence->store != NULL;
}

static void put(Persistence *persistence, StoreEntry *entry) {
  if (persistence->store)
    store_put(persistence->store, entry);
  else
    entry_destroy(entry);
}

static void delete_room(Persistence *persistence, const char *code) {
  StoreEntry *entry = entry_create(ENTRY_ROOM, code);
  entry->is_deleted = true;
  put(persistence, entry);
}

// A warm-up does not count, and nor does a run on an edited level.
static bool run_counts(const Persistence *persistence, const Room *room) {
  return !room_is_warming_up(room) && catalogue_holds(persistence->catalogue, room_level(room));
}

static void save_if_best_time(Persistence *persistence, Room *room) {
  LoadedLevel *level = room_level(room);
  const Progress *progress = &room_sim(room)->progress;
  int64_t ticks = progress->finish_tick - progress->start_tick;
  BestTime *best = &level->best;
  if (ticks <= 0 || progress->assisted || !run_counts(persistence, room) ||
      (best->ticks && best->ticks <= ticks))
    return;

  *best = (BestTime){.fingerprint = level->fingerprint, .ticks = ticks};
  for (int i = 0; i < MEMBERS_MAX; i++) {
    MemberInfo member = room_member(room, i);
    if (member.seat_count == 0)
      continue;
    text_append(best->players, sizeof best->players, best->players[0] ? ", " : "");
    text_append(best->players, sizeof best->players, member.name);
  }
  room_keep_best_replay(room, best->replay);
  catalogue_update_list(persistence->catalogue);

  StoreEntry *entry = entry_create(ENTRY_BEST, level->level->key);
  entry->best = *best;
  entry->logs_when_saved = true;
  put(persistence, entry);
}

// In local play, reaching a checkpoint saves the run, and finishing deletes it.
static void save_local_run(Persistence *persistence, const Room *room) {
  const Sim *sim = room_sim(room);
  bool has_progress = sim->progress.checkpoint != NOBODY || sim->progress.finish_tick;
  if (!room_settings(room)->is_hosts_own || !has_progress || !run_counts(persistence, room))
    return;

  LoadedLevel *level = room_level(room);
  free(level->saved_run);
  level->saved_run = sim->progress.finish_tick ? NULL : saved_run_capture(sim, level->fingerprint);
  catalogue_update_list(persistence->catalogue);

  StoreEntry *entry = entry_create(ENTRY_SAVED_RUN, level->level->key);
  entry->saved_run = saved_run_copy(level->saved_run);
  entry->is_deleted = !entry->saved_run;
  put(persistence, entry);
}

static void save_room(Persistence *persistence, const Room *room, bool logs_when_saved) {
  save_local_run(persistence, room);
  if (!persistence_keeps_rooms(persistence))
    return;
  if (room_seats_taken(room) == 0) {
    delete_room(persistence, room_settings(room)->code);
    return;
  }
  StoreEntry *entry = room_save(room);
  entry->logs_when_saved = logs_when_saved;
  put(persistence, entry);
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

void persistence_save_ban(Persistence *persistence, uint32_t address, bool banned) {
  char text[IP_TEXT_SIZE];
  ip_format(address, text);
  StoreEntry *entry = entry_create(ENTRY_BAN, text);
  entry->logs_when_saved = banned;
  entry->is_deleted = !banned;
  put(persistence, entry);
}

static void expire_room(void *persistence, StoreEntry *entry) {
  delete_room(persistence, entry->key);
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
