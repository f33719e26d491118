// The least that a server on ENet can cost: packets of a game's size, on loopback, and no game.
// It takes in what has arrived once a tick, and sends each client 120 bytes 30 times a second.
#pragma once

#include <stdbool.h>

enum { BARE_JOIN_SECONDS = 10 }; // The most that the clients may take to connect.

typedef struct BareServer BareServer;

BareServer *bare_server_open(int clients, int *port); // NULL on failure.
void bare_server_close(BareServer *server);

// Waits for all its clients, then serves them for this long. Returns µs of CPU for each client and
// second, or 0 if they did not all come.
double bare_server_measure(BareServer *server, int seconds);

// Each client has a socket of its own, and sends 30 bytes at this rate.
bool bare_clients_run(int port, int count, int per_second, int seconds);
