// A bad network, laid over a client's end of any link. It is seeded, so a run can be repeated.
#pragma once

#include "proto/link/link.h"

typedef struct Impairment {
  double rtt_ms;       // Half is added in each direction.
  double jitter_ms;    // Each message is early or late by up to this much, so some overtake others.
  double loss_percent; // In each direction. A lost reliable message comes again a round trip later.
  bool cut;            // Nothing gets through.
  bool stalled;        // Everything waits, and then comes at once, as when Wi-Fi scans.
} Impairment;

// Owns `inner` from now on. `impairment` must outlive the link, and may be changed at any time.
Link *impaired_link_wrap(Link *inner, const Impairment *impairment, uint64_t seed);
