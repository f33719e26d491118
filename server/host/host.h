// A whole server: it listens on a link, seats whoever comes, and ticks their rooms.
// It is told the time and never waits, so it can run alone, inside the game, or faster than real
// time in a test. This is the only server header that a client includes. control.h has the rest of
// what a dedicated server needs.
#pragma once

#include <stdio.h>

#include "common/base/error.h"
#include "proto/link/link.h"
#include "proto/wire/records.h"

enum { DEFAULT_PER_ADDRESS = 16 };

typedef struct Host Host;

typedef struct HostConfig {
  const char *level; // For players who name none: a shipped level's name, or a path.
  int max_players;
  int max_per_address;   // Of rooms, and of wrong tries a minute. 0 means DEFAULT_PER_ADDRESS.
  const char *password;  // NULL or empty for none.
  const char *data;      // The folder that it saves into. NULL to save nothing.
  bool refuses_levels;   // Players may not save their levels here.
  bool approves_levels;  // Others see a player's level only once a moderator has approved it.
  int levels_per_player; // 0 for no limit.
  int level_megabytes;   // The memory for levels that nobody is playing. 0 means the usual.
  bool is_private;       // The allow list is in force even while it is empty.
  int record_megabytes;  // The disk that the boards' replays may take. 0 keeps no boards.
  int replay_megabytes;  // The disk that recordings may take. 0 records nothing.
  bool embedded;         // It runs inside a game, and its first room is that player's own.
  bool waits_for_jobs;   // Each tick waits for the worker threads. Use it with simulated time.
  bool rests_when_idle;  // While nobody is connected, it runs only a few ticks a second.
  About about;           // Its page, name and message of the day.
  FILE *log;             // May be NULL.
  bool logs_json;
} HostConfig;

// Loads the levels. `link` must outlive the host. Returns NULL if a level or the database is
// broken.
Host *host_create(const HostConfig *config, Link *link, Error *error);
void host_destroy(Host *host); // It calls host_stop, unless that has been done.

// Runs all the ticks that are due, and returns the time of the next.
int64_t host_update(Host *host, int64_t now_us);
// Runs at most one tick. Returns false if none was due.
bool host_run_tick(Host *host, int64_t now_us);
int64_t host_next_tick_us(const Host *host);

// Saves, and sends every client away. No tick may follow. Returns false if something could not be
// saved.
bool host_stop(Host *host);
