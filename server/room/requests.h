// What a room does with each message from a member. One table gives every request's handler, who
// may make the request, and how often.
#pragma once

#include "server/room/room_state.h"

enum {
  REQUESTS_PER_SECOND = 4,
  REQUEST_BURST = 10,
  EDITS_PER_SECOND = 30,
  EDIT_BURST = 60,
};

// Returns why its sender must leave, if it must. If it misbehaved, the error says how.
DepartureCause requests_handle(Room *room, const IncomingMessage *message, Error *error);
