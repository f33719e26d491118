// A client's connection to a server. It dials, says hello, notices when the server goes silent, and
// dials again to get its seat back. It passes messages on without reading them.
#pragma once

#include "proto/link/identity.h"
#include "proto/link/link.h"
#include "proto/wire/records.h"

typedef enum SessionStatus {
  SESSION_JOINING,
  SESSION_PLAYING,
  SESSION_RECONNECTING,
  SESSION_ENDED
} SessionStatus;

// Only connection.c changes these members.
typedef struct ServerConnection {
  Link *link;
  const char *server;       // What to call the server in messages.
  Hello hello;              // After a welcome, it has the room's code and the seat's token.
  const Identity *identity; // NULL for a guest.

  SessionStatus status;
  Error why_ended;
  int32_t refusal; // The server's RefusalReason, if it gave one.
  int reconnects;

  bool has_dialled;
  bool is_welcomed; // Since the last dial.
  int64_t now_us;
  int64_t dialled_us;
  int64_t hello_us; // -1 until the server answers the dial.
  int64_t heard_us;
  int64_t sent_us;
  int64_t lost_us;
  Encoder encoder; // For the next message to send.
} ServerConnection;

// Takes ownership of the link.
void connection_init(ServerConnection *connection, Link *link, const char *server, Hello hello,
                     const Identity *identity);
void connection_release(ServerConnection *connection); // It gives up the seat.

// Each update: connection_poll, then connection_next_message until it is false, then
// connection_check_timeouts. Last, after anything has been sent, connection_keep_alive.
void connection_poll(ServerConnection *connection, int64_t now_us);
bool connection_next_message(ServerConnection *connection, LinkEvent *message);
void connection_check_timeouts(ServerConnection *connection);
void connection_keep_alive(ServerConnection *connection);

// How much of a long message, such as a level, has arrived; or 0 if none is on its way.
double connection_download_fraction(const ServerConnection *connection);

// Sends the message that is in the encoder. It is dropped unless the status is SESSION_PLAYING.
void connection_send(ServerConnection *connection, Delivery delivery);

// The owner reads the messages, and reports these.
void connection_note_welcome(ServerConnection *connection, const Welcome *welcome);
void connection_note_refusal(ServerConnection *connection, const Refusal *refusal);
void connection_end(ServerConnection *connection,
                    const char *why); // `why` follows the server's name.
