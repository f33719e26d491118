// The inside of a Host, for the files of this folder and for tests.
#pragma once

#include "server/host/cpu_load.h"
#include "server/host/persistence.h"

// A member of a room.
typedef struct Membership {
  Room *room; // NULL for none.
  int member;
} Membership;

// One of the link's peers.
typedef struct Connection {
  bool is_open;
  int64_t number; // What the admin calls it. No number is used twice.
  uint32_t address;
  Membership in; // Empty until its Hello is accepted.
  int64_t heard_tick;
  RateLimiter messages;
} Connection;

typedef struct Host {
  Link *link;
  Log log;
  PasswordHash password;
  About about;
  bool waits_for_jobs, rests_when_idle; // As in HostConfig.
  bool is_draining, is_stopped;

  Worker *worker; // For edits and saves of levels.
  Catalogue catalogue;
  char default_level[PATH_SIZE]; // As the config names it.
  RoomList rooms;
  AddressLimits address_limits;
  Persistence persistence;
  CpuLoad cpu_load; // Only a dedicated server samples it.

  Connection *connections; // One for each of the link's peers.
  int connection_limit;    // None from this index on has ever been open.
  int open_count;
  int64_t connections_ever;
  uint64_t refusals[REFUSAL_LIMIT];
  Encoder discovery_reply;

  int64_t tick;
  int64_t tick_zero_us;      // When tick 0 was due. Each tick's time comes from it, so none drifts.
  int64_t housekeeping_tick; // When the work of each second is next due.
  int64_t heard_tick;        // When the last datagram came.
  uint64_t bytes_heard;
  int64_t received_us; // When the link was last pumped.
} Host;
