// The players whose chat, pings and countdowns this player does not want. A player who has an id
// stays muted on every server, under any name. A guest is known by name, and only until the game is
// closed.
#pragma once

#include "proto/wire/records.h"

enum { MUTES_MAX = 256 }; // Past this, the oldest is heard again.

// A zeroed Mutes is an empty one.
typedef struct Mutes {
  int count;

  struct {
    char who[PLAYER_NAME_SIZE];
    bool is_guest;
  } at[MUTES_MAX];
} Mutes;

bool mutes_has(const Mutes *mutes, const SeatInfo *player);
void mutes_set(Mutes *mutes, const SeatInfo *player, bool is_muted);

// They are in the user's config folder, one id to a line.
void mutes_load(Mutes *mutes);
bool mutes_save(const Mutes *mutes, Error *error);
