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
  FILE *log; // May be NULL.
} HostConfig;

// Loads the levels. `link` must outlive the host. NULL if a level is broken.
Host *host_create(const HostConfig *config, Link *link, Error *error);

// Tells everyone that the server is stopping.
void host_destroy(Host *host);

// Runs the ticks that are due, and returns the time of the next.
int64_t host_update(Host *host, int64_t now_us);
