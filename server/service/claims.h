// Parties that Agones' allocator has sent to this server, and that have not yet arrived. Each claim
// holds its place until a room opens for it, or until its own time runs out.
#pragma once

#include "server/host/control.h"

enum { CLAIMS_MAX = 4096 }; // Past this, the oldest makes way.

typedef struct Claim {
  int64_t expires_us;
  bool is_counted; // The allocator added it to the counter of rooms.
} Claim;

// A zeroed Claims is an empty queue.
typedef struct Claims {
  Claim at[CLAIMS_MAX];
  int first, count;
  int counted; // How many of them are in the counter.
} Claims;

void claims_add(Claims *claims, Claim claim);
void claims_use(Claims *claims, int64_t rooms_opened); // Each new room uses the oldest claim.
void claims_expire(Claims *claims, int64_t now_us);

typedef struct RoomCounter {
  int count, capacity;
} RoomCounter;

// What Agones' counter of rooms should say. It offers no space that the server would refuse.
RoomCounter claims_room_counter(const Claims *claims, const HostStatus *status);
