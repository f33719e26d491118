#include "server/community/players.h"

#include <stdlib.h>
#include <string.h>

#include "common/os/clock.h"

enum { SLOTS_PER_SWEEP = 64 };

uint64_t player_name_key(const char *name) {
  char visible[PLAYER_NAME_SIZE];
  text_copy(visible, sizeof visible, name);
  text_keep_visible(visible);
  return map_key_of(visible);
}

static PlayerRecord *find(const Players *players, const char *id) {
  PlayerRecord *record = map_find(&players->by_id, map_key_of(id));
  return record && strcmp(record->id, id) == 0 ? record : NULL;
}

KnownPlayer players_find(const Players *players, const char *id) {
  const PlayerRecord *record = find(players, id);
  return record ? record->known : (KnownPlayer){0};
}

const char *players_owner_of(const Players *players, const char *name) {
  const PlayerRecord *record = map_find(&players->by_name, player_name_key(name));
  return record ? record->id : NULL;
}

static bool has_role(const KnownPlayer *known) {
  return known->is_moderator || known->is_allowed;
}

static void clear(Players *players, PlayerRecord *record) {
  uint64_t name = player_name_key(record->known.name);
  if (map_find(&players->by_name, name) == record)
    map_remove(&players->by_name, name);
  players->allowed_count -= record->known.is_allowed;
}

bool players_put(Players *players, const char *id, KnownPlayer known) {
  PlayerRecord *record = find(players, id);
  if (!record && ((players->by_id.count >= PLAYERS_MAX && !has_role(&known)) ||
                  map_find(&players->by_id, map_key_of(id))))
    return false;
  if (!record) {
    record = memory_alloc(1, sizeof *record);
    text_copy(record->id, sizeof record->id, id);
    map_put(&players->by_id, map_key_of(id), record);
  }

  clear(players, record);
  record->known = known;
  players->allowed_count += known.is_allowed;
  if (known.name[0] && !players_owner_of(players, known.name))
    map_put(&players->by_name, player_name_key(known.name), record);

  StoreEntry *entry = entry_create(ENTRY_PLAYER, id);
  entry->player = known;
  store_put(players->store, entry);
  return true;
}

void players_sweep(Players *players, int64_t unix_seconds) {
  for (int i = 0; i < SLOTS_PER_SWEEP && players->by_id.count > 0; i++) {
    players->sweep_slot = (players->sweep_slot + 1) % players->by_id.capacity;
    MapSlot slot = players->by_id.slots[players->sweep_slot];
    PlayerRecord *record = slot.value;
    if (!record || has_role(&record->known) ||
        unix_seconds - record->known.seen < (int64_t)NAME_KEPT_DAYS * DAY_SECONDS)
      continue;
    clear(players, record);
    map_remove(&players->by_id, slot.key);
    store_delete(players->store, ENTRY_PLAYER, record->id);
    free(record);
  }
}

void players_release(Players *players) {
  for (int slot = 0; slot < players->by_id.capacity; slot++)
    free(players->by_id.slots[slot].value);
  map_release(&players->by_id);
  map_release(&players->by_name);
}
