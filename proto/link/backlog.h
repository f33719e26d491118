// What has been sent reliably to one peer and is not yet acknowledged. ENet would keep any amount
// of it for a peer that asks for much and reads little.
#pragma once

#include <enet/enet.h>
#include <stdbool.h>

// It may hold this much besides two of the longest message, which is a level and its successor.
enum { BACKLOG_MAX_BYTES = 1 << 20 };

// A zeroed Backlog is an empty one. It must outlive its packets.
typedef struct Backlog {
  size_t bytes;
  size_t longest; // Since it was last empty.
} Backlog;

bool backlog_is_full(const Backlog *backlog);
// Counts the packet until ENet destroys it.
void backlog_add(Backlog *backlog, ENetPacket *packet);
