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

// The level with the run's name, unless that has changed and the very same level has another name.
// That happens when a room's level is edited and then saved.
static LoadedLevel *level_for(const Catalogue *catalogue, const SavedRun *run) {
  Error unknown;
  LoadedLevel *named = catalogue_find(catalogue, run->level, &unknown);
  if (named && named->fingerprint == run->fingerprint)
    return named;
  for (int i = 0; i < catalogue->count; i++)
    if (catalogue->levels[i]->fingerprint == run->fingerprint)
      return catalogue->levels[i];
  return named;
}

// The room's own level if it has one, or else the catalogue's. Release the result. May be NULL.
static LoadedLevel *load_level(const StoreEntry *entry, RoomServices *services) {
  Error ignored;
  const Encoder *message = &entry->level_message;
  if (message->size > 0 &&
      decoder_open(services->decoder, message->bytes, message->size, &ignored) == MESSAGE_LEVEL)
    return loaded_level_create(level_decode(services->decoder, &ignored), &ignored);
  LoadedLevel *shared = level_for(services->catalogue, entry->saved_run);
  return shared ? loaded_level_retain(shared) : NULL;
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
    log_client_event(log, "room %s: resumed %s", settings.code, name);
  else
    log_client_event(log, "room %s: %s has changed, so it starts afresh", settings.code, name);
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
