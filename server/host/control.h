// What the operator of a dedicated server can see of its Host and do to it, between ticks.
#pragma once

#include "server/host/host.h"
#include "server/host/log.h"
#include "server/room/room.h"
#include "server/store/store.h"

// The host's state, without looking at any room.
typedef struct HostStatus {
  int64_t tick;
  const char *name; // It never changes.
  int max_players, seats_left;
  int rooms;
  int64_t rooms_opened; // Since the start.
  int connections;
  int connection_limit; // No peer from this number on has ever been connected.
  bool has_had_connections;
  bool has_password, is_private, is_draining, is_stopped, is_overloaded, cannot_save;
  uint64_t refusals[REFUSAL_LIMIT];
} HostStatus;

typedef struct Census {
  int players; // Seats whose players are connected.
  int seats_kept;
  int spectators;
  int levels, levels_awaiting_approval, bans, ranked_times;
} Census;

// A connection that is in a room.
typedef struct PlayerInfo {
  int64_t number;
  uint32_t address;
  const char *name;
  const char *player_id; // Empty for a guest.
  bool is_moderator;
  const char *room;
  int seat_count;
  int round_trip_ms;
} PlayerInfo;

HostStatus host_status(const Host *host);
Census host_census(const Host *host); // It looks at every room.
const Link *host_link(const Host *host);
Log *host_log(Host *host);
const Room *host_room(const Host *host, int index);
bool host_player(const Host *host, int peer, PlayerInfo *player); // False if it is in no room.
// Returns the peer of the player or spectator who has this number, or else this name; or -1.
int host_find_player(const Host *host, const char *who, Error *error);

void host_say(Host *host, const char *text); // To everyone.

// From now on nobody new comes in, and each room closes when its run is over.
void host_drain(Host *host);
// Reads the levels again, on the worker. Rooms that are open keep the level that they have. `done`
// may be NULL. It gets a line for the admin, which the log gets too. A reload has not succeeded if
// it left any file out.
typedef void ReloadDone(void *context, bool succeeded, const char *summary);
void host_reload_levels(Host *host, ReloadDone *done, void *context);
void host_back_up(Host *host, const char *folder, BackupDone *done, void *context);

// Call it after each tick, on the tick's thread. While that thread uses most of a core, the host
// opens no more rooms.
void host_sample_cpu(Host *host, int64_t now_us);
