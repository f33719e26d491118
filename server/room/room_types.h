// The plain data that passes between a room and its host. room.h has the functions.
#pragma once

#include "common/os/worker.h"
#include "server/levels/catalogue.h"
#include "server/replay/archive.h"
#include "server/room/outbox.h"
#include "server/store/password_hash.h"

enum {
  SEAT_KEPT_SECONDS = 300,
  SPECTATORS_MAX = 4,
  MEMBERS_MAX = SEATS_MAX + SPECTATORS_MAX,
  NO_PEER = -1,
  NO_MEMBER = -1,
};

typedef struct Room Room;

// What all of a host's rooms share. It must outlive them.
typedef struct RoomServices {
  Catalogue *catalogue;
  Worker *worker;     // For saves that must finish after their room has closed.
  int64_t skipped_us; // See Welcome.skipped_us.
  Archive *archive;   // NULL if runs are not recorded.
  int seats_left;     // On the whole server.
  Outbox outbox;
  Encoder encoder; // Scratch space, as is the decoder.
  Decoder *decoder;
} RoomServices;

// What is fixed when a room opens.
typedef struct RoomSettings {
  char code[PRIVATE_CODE_LENGTH + 1];
  bool is_private; // Only its code finds it. A room with a password is private.
  PasswordHash password;
  uint32_t opener;   // The address whose limit on rooms it counts against.
  bool is_hosts_own; // It belongs to the player whose game runs the server.
} RoomSettings;

typedef enum RoomPhase {
  ROOM_PAUSED, // No player is connected.
  ROOM_WAITING,
  ROOM_PLAYING,
  ROOM_FINISHED
} RoomPhase;

// Who is behind a member, as far as the host has found out.
typedef struct Credentials {
  char player_id[PLAYER_ID_SIZE]; // Empty for a guest.
  uint32_t address;
  bool is_moderator;
} Credentials;

static inline Viewer viewer_of(const Credentials *credentials) {
  return (Viewer){credentials->player_id, credentials->is_moderator};
}

typedef struct MemberInfo {
  const char *name; // NULL if there is no such member.
  int seat_count;   // 0 for a spectator.
  int peer;         // NO_PEER while it is disconnected.
  const Credentials *credentials;
} MemberInfo;

typedef enum DepartureCause {
  DEPARTURE_NONE,
  DEPARTURE_ASKED,
  DEPARTURE_MISBEHAVED, // It sent something that no honest client sends.
  DEPARTURE_KICKED,
} DepartureCause;

// A member whom the room has removed. The host must close its connection.
typedef struct Departure {
  int peer; // May be NO_PEER.
  char name[PLAYER_NAME_SIZE];
  Credentials credentials;
  DepartureCause cause;
  Error why; // Unless it asked to leave.
} Departure;

typedef struct Departures {
  int count;
  Departure at[MEMBERS_MAX];
} Departures;

// What happened in a room up to the end of a tick, for the host to act on.
typedef struct RoomNotices {
  bool run_started;
  bool checkpoint_changed;
  bool finished;
  bool seats_changed;
  bool level_edited; // Reported at most twice a second.
  Job *job;          // Slow work, which the host must give to a worker. May be NULL.
  bool is_job_quick; // So it should not wait behind slow ones.
  Departures departures;
} RoomNotices;
