#include "client/game/net_history.h"

#include <string.h>

static const double GRAPH_INTERVAL = 0.1;

void net_history_update(NetHistory *network, const Session *session, double seconds) {
  network->seconds += seconds;
  if (network->seconds < GRAPH_INTERVAL)
    return;

  const NetStats *stats = &session->stats;
  double missed =
      real_max((double)(session->replica.snapshots_missed - network->snapshots_missed), 0);
  double loss = 100 * missed /
                real_max(missed + (double)(session->replica.snapshots - network->snapshots), 1);
  const double now[GRAPH_COUNT] = {
      [GRAPH_ROUND_TRIP] = stats->round_trip_ms,
      [GRAPH_LOSS] = 0.9 * network->samples[GRAPH_LOSS][GRAPH_SAMPLES - 1] + 0.1 * loss,
      [GRAPH_BUFFER] = (double)stats->buffered_ticks,
      [GRAPH_CORRECTION] = network->worst_correction,
      [GRAPH_DOWN] = (double)(session->connection.link->bytes_in - network->bytes_in) /
                     network->seconds / 1000,
      [GRAPH_UP] = (double)(session->connection.link->bytes_out - network->bytes_out) /
                   network->seconds / 1000,
  };

  for (int graph = 0; graph < GRAPH_COUNT; graph++) {
    memmove(network->samples[graph], network->samples[graph] + 1,
            (GRAPH_SAMPLES - 1) * sizeof(double));
    network->samples[graph][GRAPH_SAMPLES - 1] = now[graph];
  }

  network->seconds = network->worst_correction = 0;
  network->snapshots = session->replica.snapshots;
  network->snapshots_missed = session->replica.snapshots_missed;
  network->bytes_in = session->connection.link->bytes_in;
  network->bytes_out = session->connection.link->bytes_out;
}
