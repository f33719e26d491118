// Serves the browser client's files from memory, and /session, which tells the page how to connect.
#pragma once

#include "proto/web/gateway.h"

typedef struct PageServer PageServer;

typedef struct PageFacts {
  GatewayFacts gateway;
  int32_t port;
  const char *public_host;
  int per_address; // Players.
} PageFacts;

// Takes ownership of `socket`, which listens. If the page has not been built, it answers with a
// line that says so. NULL on failure.
PageServer *page_server_open(int socket, const PageFacts *facts, Error *error);
void page_server_close(PageServer *server); // It may be NULL.
