#include "server/host/keeper.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/text.h"

static Offer *find_offer(Host *host, const char *name, int64_t fingerprint) {
  Error unknown;
  Offer *offer = name[0] ? catalogue_find(&host->catalogue, name, &unknown) : NULL;
  return offer && offer->fingerprint == fingerprint ? offer : NULL;
}

static void take_loaded(void *context, Entry *entry) {
  Host *host = context;
  Offer *offer;
  uint32_t address;
  if (entry->type == ENTRY_ROOM && !host->embedded && !keeper_find_sleeper(host, entry->key)) {
    map_put(&host->sleepers, map_key_of(entry->key), entry);
    return;
  }
  if (entry->type == ENTRY_BAN && ip_parse(entry->key, &address) && address)
    origins_set_banned(&host->origins, address, true);
  if (entry->type == ENTRY_BEST && (offer = find_offer(host, entry->key, entry->best.fingerprint)))
    offer->best = entry->best;
  if (entry->type == ENTRY_BOOKMARK && host->embedded &&
      (offer = find_offer(host, entry->key, entry->bookmark->fingerprint)) && !offer->bookmark)
    offer->bookmark = bookmark_copy(entry->bookmark);
  entry_destroy(entry);
}

static void report_saved(void *context, const Entry *entry) {
  Host *host = context;
  const Bookmark *bookmark = entry->bookmark;
  if (!entry->is_news)
    return;
  if (entry->type == ENTRY_BEST)
    host_log(host, "saved the best time of %s: %" PRId64 " ticks (%.2f s)", entry->key,
             entry->best.ticks, (double)entry->best.ticks * TICK_SECONDS);
  else if (entry->type == ENTRY_BAN)
    host_log(host, "saved the ban of %s", entry->key);
  else if (entry->type == ENTRY_ROOM && bookmark->progress.checkpoint != NOBODY)
    host_log(host, "room %s: saved checkpoint %d of %s", entry->key, bookmark->progress.checkpoint,
             bookmark->level);
}

static void report_trouble(void *context, const char *why) {
  Host *host = context;
  if (why)
    log_write(&host->log, LOG_WARNING, "cannot save; play goes on, and saving is retried: %s", why);
  else
    log_write(&host->log, LOG_INFO, "saving works again");
}

bool keeper_begin(Host *host, const char *folder, Error *error) {
  StoreHooks hooks = {host, take_loaded, report_saved, report_trouble};
  host->store = store_create(folder, hooks, error);
  catalogue_update_cards(&host->catalogue);
  return host->store != NULL;
}

static void put(Host *host, Entry *entry) {
  if (host->store)
    store_put(host->store, entry);
  else
    entry_destroy(entry);
}

static void put_gone(Host *host, EntryType type, const char *key) {
  Entry *entry = entry_create(type, key);
  entry->is_gone = true;
  put(host, entry);
}

// Not a warm-up, and on a level that has not been edited.
static bool is_real_run(const Host *host, const Room *room) {
  return !room->waiting && catalogue_holds(&host->catalogue, room->offer);
}

static int64_t run_ticks(const Room *room) {
  return room->sim->progress.finish_tick - room->sim->progress.start_tick;
}

static bool is_ranked(const Host *host, const Room *room) {
  return run_ticks(room) > 0 && !room->sim->progress.assisted && is_real_run(host, room);
}

static void put_best(Host *host, const Offer *offer, bool is_news) {
  Entry *entry = entry_create(ENTRY_BEST, offer->level->key);
  entry->best = offer->best;
  entry->is_news = is_news;
  put(host, entry);
}

static void rank(Host *host, const Room *room) {
  Best *best = &room->offer->best;
  if (!is_ranked(host, room) || (best->ticks && best->ticks <= run_ticks(room)))
    return;
  *best = (Best){.fingerprint = room->offer->fingerprint, .ticks = run_ticks(room)};
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->seats) {
      text_append(best->players, sizeof best->players, best->players[0] ? ", " : "");
      text_append(best->players, sizeof best->players, member->name);
    }
  if (room->recording)
    recording_keep_as_best(room->recording, room->offer->level->key, best->replay);
  put_best(host, room->offer, true);
  catalogue_update_cards(&host->catalogue);
}

static void move_bookmark(Host *host, const Room *room) {
  const Progress *progress = &room->sim->progress;
  Offer *offer = room->offer;
  if (!room->is_hosts_own || (progress->checkpoint == NOBODY && !progress->finish_tick) ||
      !is_real_run(host, room))
    return;
  free(offer->bookmark);
  offer->bookmark = progress->finish_tick ? NULL : bookmark_take(room->sim, offer->fingerprint);
  Entry *entry = entry_create(ENTRY_BOOKMARK, offer->level->key);
  entry->bookmark = bookmark_copy(offer->bookmark);
  entry->is_gone = !entry->bookmark;
  put(host, entry);
  catalogue_update_cards(&host->catalogue);
}

static void save_room(Host *host, const Room *room, bool is_news) {
  move_bookmark(host, room);
  if (!keeper_keeps_rooms(host))
    return;
  if (room_seats_taken(room) == 0) {
    put_gone(host, ENTRY_ROOM, room->code);
    return;
  }
  Entry *entry = entry_of_room(room);
  entry->is_news = is_news;
  put(host, entry);
}

static Noticed notice(const Room *room) {
  const Progress *progress = &room->sim->progress;
  Noticed now = {HASH_START, room->run, progress->checkpoint, progress->finish_tick != 0};
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->seats)
      now.seating = hash_int(hash_int(now.seating, member->token), member->seats);
  return now;
}

void keeper_watch(Host *host, Room *room) {
  Noticed before = room->noticed;
  Noticed now = room->noticed = notice(room);
  bool has_moved_on = now.run != before.run || now.checkpoint != before.checkpoint;
  if (now.finished && (!before.finished || now.run != before.run))
    rank(host, room);
  if (has_moved_on || now.finished != before.finished || now.seating != before.seating)
    save_room(host, room, has_moved_on);
}

bool keeper_finish(Host *host) {
  for (int i = 0; i < host->rooms.count; i++)
    save_room(host, host->rooms.at[i], false);
  return !host->store || store_finish(host->store);
}

const Entry *keeper_find_sleeper(const Host *host, const char *code) {
  const Entry *entry = map_find(&host->sleepers, map_key_of(code));
  return entry && text_same_name(entry->key, code) ? entry : NULL;
}

// Best of all the very same level, under any name: it may have been edited, and then saved.
static Offer *offer_for(Host *host, const Bookmark *bookmark) {
  const Catalogue *catalogue = &host->catalogue;
  Offer *offer = find_offer(host, bookmark->level, bookmark->fingerprint);
  for (int i = 0; !offer && i < catalogue->count; i++)
    if (catalogue->offers[i]->fingerprint == bookmark->fingerprint)
      offer = catalogue->offers[i];
  Error unknown;
  return offer ? offer : catalogue_find(catalogue, bookmark->level, &unknown);
}

Room *keeper_wake(Host *host, const char *code, Error *error) {
  Entry *entry = map_find(&host->sleepers, map_key_of(code));
  const char *level = entry->bookmark->level;
  Offer *offer = offer_for(host, entry->bookmark);
  if (!offer || !entry_fits_level(entry, offer->level)) {
    error_write(error, "the server has restarted, and no longer has your level '%s'", level);
    return NULL;
  }
  map_remove(&host->sleepers, map_key_of(code));
  Room *room = rooms_open(&host->rooms, offer, entry->key, (uint32_t)entry->room.opener);
  if (entry_fill_room(entry, room))
    host_log(host, "room %s: resumed %s", room->code, level);
  else
    host_log(host, "room %s: %s has changed, so it starts afresh", room->code, level);
  host->rooms.seats_left -= room_seats_taken(room);
  entry_destroy(entry);
  return room;
}

static void drop_sleepers(Host *host, bool from_disk) {
  for (int slot = 0; slot < host->sleepers.capacity; slot++) {
    Entry *entry = host->sleepers.slots[slot].value;
    if (entry && from_disk)
      put_gone(host, ENTRY_ROOM, entry->key);
    entry_destroy(entry);
  }
  map_release(&host->sleepers);
}

void keeper_expire_sleepers(Host *host) {
  if (host->tick > (int64_t)SEAT_KEPT_SECONDS * TICKS_PER_SECOND)
    drop_sleepers(host, true);
}

void keeper_release(Host *host) {
  drop_sleepers(host, false);
  store_destroy(host->store);
}
