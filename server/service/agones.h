// Tells Agones' sidecar how the server is: ready, healthy, allocated while it has rooms or
// parties on their way, and how many. It runs between ticks and never waits, so a stalled server
// also stops reporting health.
#pragma once

#include "server/host/control.h"
#include "server/service/config.h"

struct event_base;

typedef struct Agones Agones;

// Called once, when the sidecar has said where players reach this server.
typedef void AgonesLocated(void *context, const char *host, int32_t port);

Agones *agones_create(struct event_base *events, const Config *config, Host *host,
                      AgonesLocated *located, void *context);
void agones_destroy(Agones *agones);

// Starts the next call, if one is due. Once the host has stopped, that is the shutdown.
void agones_update(Agones *agones, int64_t now_us);
bool agones_has_shut_down(const Agones *agones);
