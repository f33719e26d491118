// Signals join entities together. A signal is *sent* at an instant, which starts or switches
// things. It is also *on* for as long as any of its senders holds it on, which things can follow.
#pragma once

#include "server/sim/sim_state.h"

// Sends a signal, which arrives later in this tick. An empty name is no signal.
void sim_signal(Sim *sim, const char *name);

// A sender calls this when it starts or stops holding its signal on. Going on also sends it.
void sim_signal_turn(Sim *sim, const char *name, bool is_on);

bool sim_sender_is_on(const Sim *sim, const Sender *sender);
bool sim_signal_is_on(const Sim *sim, const char *name);

// At the end of a tick: tells listeners and followers, until nothing more changes.
void signals_deliver(Sim *sim);
