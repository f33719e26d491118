// A connection, from its first message to its last. Whatever it sends can harm only itself.
#pragma once

#include "server/host/host_state.h"

void connections_handle_event(Host *host, const LinkEvent *event);
void connections_send_outbox(Host *host); // After any call that may have changed a room.
void connections_close_departed(Host *host, const Room *room, const Departures *departures);
void connections_drop_silent(Host *host); // Once a second.

void connections_report_pings(Host *host); // Once a second, to the rooms that are in their lobby.
void connections_announce(Host *host, Notice notice); // To everyone in every room.

// Sends the refusal, closes the connection, and gives up its seats.
void connection_refuse(Host *host, int peer, const Refusal *refusal);
// The same, but its room is not told. Use it only if that room will never tick again.
void connection_send_away(Host *host, int peer, const Refusal *refusal);
