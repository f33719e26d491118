// The server and the bots inside the game. This is the only part of it that reaches them.
#pragma once

#include "client/bot/pilot.h"
#include "client/ui/app.h"
#include "common/system/folders.h"
#include "server/host/host.h"

// A zeroed Embedded is ready.
typedef struct Embedded {
  bool patient; // Time is made up.
  Link *link;
  Host *host;
  char level[PATH_SIZE];
  RouteBook routes;
  Pilot pilot;
} Embedded;

Backend embedded_backend(Embedded *embedded);
