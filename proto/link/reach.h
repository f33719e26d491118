// Whether players outside a server's own network can reach it, as far as its router says.
#pragma once

#include "common/base/error.h"
#include "common/os/ip_address.h"

typedef enum ReachState { REACH_NOT_ASKED, REACH_ASKING, REACH_OPEN, REACH_CLOSED } ReachState;

typedef struct Reach {
  ReachState state;
  char ip[IP_TEXT_SIZE]; // If it is open: the address to give them.
  Error why_closed;
} Reach;
