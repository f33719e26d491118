// Finds games to join: it asks the local network and the recent servers, once a second, and only
// while it is being updated. DRAGLINE_LAN names an address to ask instead of the whole network.
#pragma once

#include "client/game/settings.h"
#include "common/os/name_lookup.h"
#include "proto/link/discovery.h"
#include "proto/wire/lists.h"

enum { FOUND_SERVERS_MAX = 24 };

typedef struct FoundServer {
  Address address; // Numeric.
  Listing listing;
  int silent_rounds; // Queries since its last answer.
} FoundServer;

// A zeroed ServerBrowser has not begun.
typedef struct ServerBrowser {
  DiscoverySocket *discovery;
  Decoder *decoder;
  NameLookup *lookups[RECENT_MAX];
  char names[RECENT_MAX][ADDRESS_SIZE]; // The settings' recent servers, as last seen.
  Address recent[RECENT_MAX];           // Their numeric addresses; with port 0 until one is found.
  int64_t asked_us;
  FoundServer at[FOUND_SERVERS_MAX];
  int count;
} ServerBrowser;

void server_browser_update(ServerBrowser *browser, const Settings *settings, int64_t now_us);
void server_browser_release(ServerBrowser *browser);
const FoundServer *server_browser_find(const ServerBrowser *browser,
                                       const Address *address); // Or NULL.
