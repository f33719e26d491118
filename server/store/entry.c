#include "server/store/entry.h"

#include <stdlib.h>

#include "common/base/text.h"

StoreEntry *entry_create(EntryType type, const char *key) {
  StoreEntry *entry = memory_alloc(1, sizeof *entry);
  entry->type = type;
  text_copy(entry->key, sizeof entry->key, key);
  return entry;
}

void entry_destroy(StoreEntry *entry) {
  if (!entry)
    return;
  free(entry->saved_run);
  loaded_level_release(entry->level);
  encoder_release(&entry->level_message);
  free(entry);
}

unsigned saved_room_seats(const SavedRoom *room) {
  unsigned seats = 0;
  for (int i = 0; i < SEATS_MAX; i++)
    seats |= (unsigned)room->members[i].seats;
  return seats;
}

bool saved_room_has_token(const SavedRoom *room, int64_t token) {
  for (int i = 0; i < SEATS_MAX; i++)
    if (room->members[i].token == token)
      return true;
  return false;
}
