// Who is kept out of a server: players by their id, single addresses, and ranges of addresses.
#pragma once

#include "common/os/ip_address.h"
#include "server/store/store.h"

enum { BANS_MAX = 4096 };

typedef struct BanEntry {
  char target[NAME_SIZE];
  IpRange range; // Its mask is 0 if the target is a player.
  Ban ban;
} BanEntry;

// A zeroed Bans is an empty one.
typedef struct Bans {
  BanEntry *at;
  int count, capacity;
  Store *store; // May be NULL.
} Bans;

// Writes an id, an address or a range in its one standard form. False if the text is none of them.
bool ban_target_parse(const char *text, char target[NAME_SIZE]);

// It replaces an earlier ban of the same target.
bool bans_add(Bans *bans, const char *target, const Ban *ban, Error *error);
// From the store, which holds each target once.
void bans_load(Bans *bans, const char *target, const Ban *ban);
// A player and the address that was banned with them are let in together. False if it had no ban.
bool bans_lift(Bans *bans, const char *target);
void bans_expire(Bans *bans, int64_t unix_seconds);
void bans_release(Bans *bans);

// The ban that applies, or NULL. An empty id and address 0 have none.
const BanEntry *bans_find(const Bans *bans, const char *player_id, uint32_t address);
void ban_describe(const BanEntry *entry, char *text, size_t size); // For the banned player.
