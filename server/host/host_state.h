// The inside of a Host, for the files of this folder and for tests.
#pragma once

#include "server/host/host.h"
#include "server/host/log.h"
#include "server/host/rooms.h"
#include "server/host/store.h"
#include "server/host/strain.h"

// One connection.
typedef struct Visitor {
  bool open;
  int64_t number; // What the admin calls it. None is used twice.
  uint32_t address;
  Place place; // Empty until its Hello is accepted.
  int64_t heard_tick;
  int64_t message_debt; // Runs ahead of the tick while it sends too fast.
} Visitor;

struct Host {
  Link *link;
  Log log;
  bool embedded, patient, rests;

  Lock lock;
  Catalogue catalogue;
  Rooms rooms;
  Origins origins;
  Store *store; // NULL if nothing is kept.
  Map sleepers; // The Entry of each room from before the restart that nobody has come back to.
  bool draining, stopped;
  Strain strain;     // Only a dedicated server notes it.
  Visitor *visitors; // One for each of the link's peers.
  int visitor_limit; // None from here on has ever been open.
  int open_count;
  int64_t arrivals;
  uint64_t refusals[REFUSAL_LIMIT];
  Encoder encoder, discovery_reply;
  Decoder *decoder;
  int64_t tick;
  int64_t tick_zero_us; // When tick 0 was due. Each tick's time comes from this, so none drifts.
  int64_t chores_tick;  // When the work of each second is next due.
  int64_t heard_tick;   // Of the last datagram.
  uint64_t bytes_heard;
  int64_t log_debt_tick;
};

// For what clients can cause, so its rate is limited.
void host_log(Host *host, const char *format, ...) PRINTF_LIKE(2);

// From visitors.c.
void visitor_take_event(Host *host, const LinkEvent *event);
void visitors_drop_silent(Host *host);
void visitor_refuse(Host *host, int peer, const Refusal *refusal);    // Its seats are given up.
void visitor_send_away(Host *host, int peer, const Refusal *refusal); // They are not.
