// Samples of the connection's quality, for the graphs of the network overlay.
#pragma once

#include "client/session/session.h"

enum { GRAPH_SAMPLES = 120 };

typedef enum Graph {
  GRAPH_ROUND_TRIP,
  GRAPH_LOSS,
  GRAPH_BUFFER,
  GRAPH_CORRECTION,
  GRAPH_DOWN,
  GRAPH_UP,
  GRAPH_COUNT
} Graph;

// The last twelve seconds of the connection.
typedef struct NetHistory {
  double samples[GRAPH_COUNT][GRAPH_SAMPLES]; // Oldest first.
  double seconds, worst_correction;           // Since the last sample.

  // The session's totals at the last sample.
  int64_t snapshots, snapshots_missed;
  uint64_t bytes_in, bytes_out;
} NetHistory;

void net_history_update(NetHistory *network, const Session *session, double seconds); // Each frame.
