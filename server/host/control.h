// What whoever runs a dedicated server can do to its Host, between ticks.
#pragma once

#include "server/host/host_state.h"

// host_update in single steps. False if no tick was due.
bool host_run_tick(Host *host, int64_t now_us);
int64_t host_next_tick_us(const Host *host);

// Warns the players, sends them away and saves; only host_destroy may follow. False if something
// could not be saved.
bool host_stop(Host *host);

void host_say(Host *host, const char *text); // To everyone.

// The peer of the player or spectator with this number, or else this name; or -1.
int host_find_player(const Host *host, const char *who, Error *error);
void host_kick(Host *host, int peer);
// Returns how many were thrown out, or -1 if there are too many bans.
int host_ban(Host *host, uint32_t address, Error *error);
bool host_unban(Host *host, uint32_t address); // False if it was not banned.

// From now on nobody new comes in, and each room closes when its run is over.
void host_drain(Host *host);
void host_close_if_over(Host *host, Room *room);

typedef struct Census {
  int players; // Seats whose players are connected.
  int seats_kept, spectators, rooms, connections;
} Census;

Census host_census(const Host *host);
