#include "server/host/saved_rooms.h"

#include <assert.h>

#include "common/base/text.h"
#include "proto/wire/level_message.h"

void saved_rooms_add(SavedRooms *saved, StoreEntry *entry) {
  if (map_find(&saved->by_code, map_key_of(entry->key)))
    entry_destroy(entry);
  else
    map_put(&saved->by_code, map_key_of(entry->key), entry);
}

const StoreEntry *saved_rooms_find(const SavedRooms *saved, const char *code) {
  const StoreEntry *entry = map_find(&saved->by_code, map_key_of(code));
  return entry && text_same_name(entry->key, code) ? entry : NULL;
}

// Finds the level by the run's name. If that level has changed, it looks for one with the run's
// fingerprint under another name. There is one when a room's level is edited and then saved.
LevelEntry *saved_rooms_level_of(const Catalogue *catalogue, const StoreEntry *saved) {
  const SavedRun *run = saved->saved_run;
  LevelEntry *named = catalogue_entry(catalogue, run->level);
  if (named && (!named->facts.seats || named->facts.fingerprint == run->fingerprint))
    return named;
  for (int i = 0; i < catalogue->count; i++)
    if (catalogue->entries[i]->facts.fingerprint == run->fingerprint)
      return catalogue->entries[i];
  return named;
}

// The room's own level if it has one, or else the catalogue's. Release the result. May be NULL.
static LoadedLevel *load_level(const StoreEntry *entry, RoomServices *services) {
  Error ignored;
  const Encoder *message = &entry->level_message;
  const LevelEntry *listed = saved_rooms_level_of(services->catalogue, entry);
  LoadedLevel *shared = listed ? listed->loaded : NULL;
  if (message->size == 0 ||
      decoder_open(services->decoder, message->bytes, message->size, &ignored) != MESSAGE_LEVEL)
    return shared ? loaded_level_retain(shared) : NULL;

  LoadedLevel *own = loaded_level_create(level_decode(services->decoder, &ignored), &ignored);
  if (own && shared)
    loaded_level_share_models(own, shared);
  return own;
}

Room *saved_rooms_reopen(SavedRooms *saved, const char *code, RoomList *rooms, Log *log,
                         Error *error) {
  StoreEntry *entry = map_find(&saved->by_code, map_key_of(code));
  assert(entry);
  const char *name = entry->saved_run->level;
  LoadedLevel *level = load_level(entry, &rooms->services);
  if (!level || saved_room_seats(&entry->room) >> level->level->seat_count != 0) {
    error_write(error, "the server has restarted, and no longer has your level '%s'", name);
    loaded_level_release(level);
    return NULL;
  }

  RoomSettings settings = {.is_private = entry->room.is_private,
                           .password = entry->room.password,
                           .opener = (uint32_t)entry->room.opener};
  text_copy(settings.code, sizeof settings.code, entry->key);
  Room *room = room_list_open(rooms, level, settings);
  loaded_level_release(level);
  if (room_restore(room, entry))
    log_client_event(log, (LogSubject){.room = settings.code}, "room %s: resumed %s", settings.code,
                     name);
  else
    log_client_event(log, (LogSubject){.room = settings.code},
                     "room %s: %s has changed, so it starts afresh", settings.code, name);
  rooms->services.seats_left -= room_seats_taken(room);

  map_remove(&saved->by_code, map_key_of(code));
  entry_destroy(entry);
  return room;
}

void saved_rooms_clear(SavedRooms *saved, EntryReader *take, void *context) {
  for (int slot = 0; slot < saved->by_code.capacity; slot++)
    if (saved->by_code.slots[slot].value)
      take(context, saved->by_code.slots[slot].value);
  map_release(&saved->by_code);
}
