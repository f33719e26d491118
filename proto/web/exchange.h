// All that the gateway's thread and the tick's thread share.
#pragma once

#include <stdatomic.h>

#include "common/os/thread.h"
#include "proto/link/delay_queue.h"

enum { EXCHANGE_MAX_BYTES = 16 << 20 }; // Of messages that a stalled tick has not taken.

typedef struct Exchange {
  Mutex *lock; // For the next three.
  DelayQueue to_host;
  size_t to_host_bytes;
  // Messages to send, and LINK_CLOSED to close. A peer's number may have passed to a newcomer while
  // one waits, so its `address` holds how many times that number had been opened.
  DelayQueue to_peers;

  int wake_sockets[2]; // The gateway waits on the first.
  atomic_bool is_stopping;
  _Atomic uint64_t bytes_in, bytes_out, refusals;
  int peer_capacity;
  _Atomic int *round_trips_ms; // For each peer.
} Exchange;

// Returns false for a message that there is no room for. Other events always fit.
bool exchange_pass_to_host(Exchange *exchange, const LinkEvent *event);
