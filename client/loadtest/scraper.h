// Reads a server's metrics page on a thread of its own, so that no bot ever waits for it.
#pragma once

#include "client/loadtest/server_metrics.h"
#include "proto/link/address.h"

typedef struct Scraper Scraper;

// "host:port", with "http://" before it or "/metrics" after it if you like.
bool scraper_parse_address(Address *address, const char *text, Error *error);

// Tries for a first reading until the deadline. NULL if there is none.
Scraper *scraper_create(const Address *address, int64_t deadline_us, Error *error);
void scraper_destroy(Scraper *scraper);

// Begins another reading, unless one is under way.
void scraper_ask(Scraper *scraper);
// Adds the figures between the readings that have come. With `wait`, one under way is included.
void scraper_collect(Scraper *scraper, ServerMetrics *into, bool wait);
int scraper_failures(const Scraper *scraper);
