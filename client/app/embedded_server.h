// Runs a server, and the autopilot's bots, inside the game's own process. No other part of the game
// includes server code.
#pragma once

#include "client/app/app_state.h"
#include "client/bot/pilot.h"
#include "common/os/folders.h"
#include "common/os/thread.h"
#include "proto/listen/listener.h"
#include "server/host/host.h"
#include "server/review/review.h"

// A zeroed EmbeddedServer is ready.
typedef struct EmbeddedServer {
  bool waits_for_jobs;  // Set it when time is simulated.
  NetListener listener; // Without guests, its link is one in memory.
  Host *host;
  // A server that has guests runs on its own thread, so that a slow window cannot hold them up.
  Thread *thread;
  _Atomic bool is_stopping;
  char level[PATH_SIZE];
  RouteBook routes;
  Pilot pilot;
} EmbeddedServer;

Backend embedded_backend(EmbeddedServer *embedded);
