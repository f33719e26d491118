// The inside of a Host, for the files of this folder and for tests.
#pragma once

#include "server/host/host.h"
#include "server/host/rooms.h"

// One connection.
typedef struct Visitor {
  bool open;
  Place place; // Empty until its Hello is accepted.
  int64_t heard_tick;
  int64_t message_debt; // Runs ahead of the tick while it sends too fast.
} Visitor;

struct Host {
  Link *link;
  FILE *log;
  bool patient;
  Catalogue catalogue;
  Rooms rooms;
  Visitor *visitors; // One for each of the link's peers.
  int visitor_limit; // None from here on has ever been open.
  Encoder encoder, advert;
  Decoder *decoder;
  int64_t tick;
  int64_t
      epoch_us; // When tick 0 was due. Each tick's time is worked out from this, so none drifts.
  int64_t log_debt_tick;
};

void host_log(Host *host, const char *format, ...) PRINTF_LIKE(2);

// From visitors.c.
void visitor_take_event(Host *host, const LinkEvent *event);
void visitors_drop_silent(Host *host);
void visitor_refuse(Host *host, int peer, const Refusal *refusal);
