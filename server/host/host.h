// A whole server: it listens on a link, seats whoever comes, and ticks their rooms.
// It is told the time and never waits, so it runs alone, inside the game, or faster than real time.
// This is the only server header that a client includes.
#pragma once

#include <stdio.h>

#include "common/base/error.h"
#include "proto/link/link.h"

typedef struct Host Host;

typedef struct HostConfig {
  const char *level; // For players who name none: a shipped level's name, or a path.
  int max_players;
  const char *data; // The folder that it keeps things in; NULL for none.
  bool embedded;    // The first room is that of whoever runs it.
  bool patient;     // Each tick waits for the worker: for when time is made up.
  FILE *log;        // May be NULL.
} HostConfig;

// Loads the levels. `link` must outlive the host. NULL if a level is broken.
Host *host_create(const HostConfig *config, Link *link, Error *error);

// Tells everyone that the server is stopping.
void host_destroy(Host *host);

// Runs the ticks that are due, and returns the time of the next.
int64_t host_update(Host *host, int64_t now_us);
