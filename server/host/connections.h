// The host's connections: opening them, speaking to them, and ending them. dispatch.h reads what
// they send.
#pragma once

#include "server/host/host_state.h"

void connection_open(Host *host, const LinkEvent *event);
// Ties it to its place in a room, and sends it all that it needs to start.
void connection_join(Host *host, int peer, const Hello *hello, Membership in);
void connection_lose(Host *host, int peer, const char *why); // Its seats are kept.
// Sends the refusal, closes the connection, and gives up its seats.
void connection_refuse(Host *host, int peer, const Refusal *refusal);
// The same, but its room is not told. Use it only if that room will never tick again.
void connection_send_away(Host *host, int peer, const Refusal *refusal);
void connection_refuse_malformed(Host *host, int peer, const Error *error);

void connection_deliver(Host *host, int peer, const Encoder *message); // Reliably.
void connection_answer(Host *host, int peer, Notice notice);
void connection_send_about(Host *host, int peer);
void connection_drop_upload(Host *host, Connection *connection); // If it has one.

LogSubject connection_subject(const Connection *connection);
// The connection that is in a room and has this number; or NULL.
Connection *connections_find(const Host *host, int64_t number);

void connections_send_outbox(Host *host); // After any call that may have changed a room.
void connections_announce(Host *host, Notice notice); // To everyone in every room.
void connections_close_departed(Host *host, const Room *room, const Departures *departures);

// Call these once a second. Round-trip times go only to the rooms that are in their lobby.
void connections_drop_silent(Host *host);
void connections_report_pings(Host *host);
