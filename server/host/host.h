// A whole server: it listens on a link, seats whoever comes, and ticks their rooms.
// It is told the time and never waits, so it runs alone, inside the game, or faster than real time.
// This is the only server header that a client includes.
#pragma once

#include <stdio.h>

#include "common/base/error.h"
#include "proto/link/link.h"

enum { DEFAULT_PER_ADDRESS = 16 };

typedef struct Host Host;

typedef struct HostConfig {
  const char *level; // For players who name none: a shipped level's name, or a path.
  int max_players;
  int max_per_address;  // Rooms, and wrong tries a minute. 0 is DEFAULT_PER_ADDRESS.
  const char *password; // NULL or empty for none.
  const char *data;     // The folder that it keeps things in; NULL for none.
  bool refuses_levels;  // Players may not save theirs.
  int replay_megabytes; // The disk that recordings may take; 0 for none.
  bool embedded;        // The first room is that of whoever runs it.
  bool patient;         // Each tick waits for the worker: for when time is made up.
  bool rests;           // While nobody is there, it runs only a few ticks a second.
  FILE *log;            // May be NULL.
  bool logs_json;
} HostConfig;

// Loads the levels. `link` must outlive the host. NULL if a level or the database is
// broken.
Host *host_create(const HostConfig *config, Link *link, Error *error);

// Saves, and tells everyone that the server is stopping.
void host_destroy(Host *host);

// Runs the ticks that are due, and returns the time of the next.
int64_t host_update(Host *host, int64_t now_us);
