// The players whom a server remembers, by their id: their roles, and the name that is theirs. A
// name belongs to the first player who uses it, until they take another or stay away for long.
#pragma once

#include "common/os/map.h"
#include "server/store/store.h"

enum { PLAYERS_MAX = 65536, NAME_KEPT_DAYS = 180 };

typedef struct PlayerRecord {
  char id[PLAYER_ID_SIZE];
  KnownPlayer known;
} PlayerRecord;

// A zeroed Players is an empty one.
typedef struct Players {
  Map by_id, by_name; // Of PlayerRecord.
  int allowed_count;
  int sweep_slot;
  Store *store; // May be NULL.
} Players;

// The same for names that differ only in letter case, spaces and invisible characters.
uint64_t player_name_key(const char *name);

KnownPlayer players_find(const Players *players, const char *id);       // All zero for a stranger.
const char *players_owner_of(const Players *players, const char *name); // An id, or NULL.

// False if the player is new, has no role, and PLAYERS_MAX are known already.
bool players_put(Players *players, const char *id, KnownPlayer known);
// Call it each second. It looks at a few players, and forgets those who have no role and are long
// gone.
void players_sweep(Players *players, int64_t unix_seconds);
void players_release(Players *players);
