// Many bots, each a real client with a connection of its own. Each tick is cut into eight
// beats, and the bots' updates are spread evenly over those. A bot that predicts is updated every
// tick, like a game; the rest once a packet.
#pragma once

#include "client/loadtest/runner.h"

Swarm *swarm_create(const SwarmConfig *config, int64_t now_us);

// Keeps the swarm's clock at zero, in real time, until the server answers the first bot. If it has
// not by the deadline, every bot counts as refused.
void swarm_wait_for_server(Swarm *swarm, int64_t deadline_us);

// Runs the next beat, if it is due, and returns the time of the one after.
int64_t swarm_update(Swarm *swarm, int64_t now_us);

// Every bot leaves. Its inputs that were never applied count in the latency.
void swarm_stop(Swarm *swarm);
void swarm_destroy(Swarm *swarm);
