// The inside of a Host, for the files of this folder and for tests.
#pragma once

#include "proto/link/identity.h"
#include "server/host/cpu_load.h"
#include "server/host/persistence.h"

// A member of a room.
typedef struct Membership {
  Room *room; // NULL for none.
  int member;
} Membership;

// A level on its way from its maker. It is a single allocation.
typedef struct Upload {
  char name[NAME_SIZE];
  int32_t level_bytes, models_bytes;
  int32_t received;
  int64_t start_tick, heard_tick;
  uint8_t bytes[];
} Upload;

// One of the link's peers.
typedef struct Connection {
  bool is_open;
  int64_t number; // What the admin calls it. No number is used twice.
  Membership in;  // Empty until its Hello is accepted.
  int64_t heard_tick;
  RateLimiter messages;

  Credentials credentials;
  uint8_t handshake_hash[HANDSHAKE_HASH_BYTES];
  Hello *waiting_hello; // It is answered once its level has been read. Usually NULL.
  uint64_t name_key;    // Its key in the host's `names`.
  RateLimiter server_requests;
  Upload *upload; // May be NULL.
} Connection;

// See file_watch.h.
typedef struct FileWatch {
  char key[NAME_SIZE];
  FileStamp dialogue; // The level's own stamp is in its entry.
  bool is_reading, is_broken;
} FileWatch;

typedef struct Host {
  Link *link;
  Log log;
  PasswordHash password;
  About about;
  bool waits_for_jobs, rests_when_idle; // As in HostConfig.
  // A room's ticks run in pairs, so a test that must see each one sets these. They may be NULL.
  void (*after_room_tick)(void *context, const Room *room);
  void *after_room_tick_context;
  bool is_draining, is_stopped;

  Worker *quick_edit_worker;
  Worker *edit_worker; // For saves, blade runs, and edits of large levels.
  Worker *file_worker; // For reading, publishing and deleting, so that those never delay an edit.
  Catalogue catalogue;
  char default_level[PATH_SIZE]; // As the config names it.
  FileWatch file_watch;
  RoomList rooms;
  AddressLimits address_limits;
  Bans bans;
  Players players;
  bool is_private;
  Boards boards;
  int runs_being_verified;
  Persistence persistence;
  CpuLoad cpu_load; // Only a dedicated server samples it.

  Connection *connections; // One for each of the link's peers.
  int connection_limit;    // None from this index on has ever been open.
  int open_count;
  Map names;                  // From each name that is in use to its Connection.
  int uploads;                // That are arriving, or being saved.
  int64_t loads_seen;         // The catalogue's loads_finished, at the last retry of hellos.
  int64_t next_download_tick; // When a large level may next be sent to someone who joins.
  bool any_awaits_download;
  int first_to_retry; // The peer at which the round robin over waiting hellos starts.
  int64_t connections_ever;
  uint64_t refusals[REFUSAL_LIMIT];
  Encoder discovery_reply;

  int64_t tick;
  int64_t tick_zero_us;      // When tick 0 was due. Each tick's time comes from it, so none drifts.
  int64_t housekeeping_tick; // When the work of each second is next due.
  int64_t heard_tick;        // When the last datagram came.
  uint64_t bytes_heard;      // The link's total at the last tick.
  int64_t received_us;       // When the link was last pumped.
} Host;

// Only those on its allow list, and its moderators, may join.
static inline bool host_is_private(const Host *host) {
  return host->is_private || host->players.allowed_count > 0;
}

// Whether a ban keeps this client out. If so, it fills in the refusal. A ban of an address does not
// apply to a moderator, who may have banned a neighbour.
static inline bool host_refuses_as_banned(const Host *host, const Credentials *credentials,
                                          Refusal *refusal) {
  const BanEntry *ban = bans_find(&host->bans, credentials->player_id,
                                  credentials->is_moderator ? 0 : credentials->address);
  if (!ban)
    return false;
  refusal->reason = REFUSED_BANNED;
  ban_describe(ban, refusal->text, sizeof refusal->text);
  return true;
}

static inline int peer_of(const Host *host, const Connection *connection) {
  return (int)(connection - host->connections);
}
