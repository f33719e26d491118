#include "client/session/connection.h"

#include <string.h>

#include "common/base/text.h"
#include "common/kinds/kind.h"

enum {
  JOIN_SECONDS = 6,      // For a server to answer at all.
  DOWNLOAD_SECONDS = 60, // Between two parts of its level.
  SILENCE_SECONDS = 4,   // After this, the connection counts as dead.
  DOWNLOAD_SILENCE_SECONDS = 20,
  REDIAL_SECONDS = 3,
  GIVE_UP_SECONDS = 300, // As long as the server keeps the seat.
  KEEP_ALIVE_SECONDS = 1,
  STALL_SECONDS = 1, // A longer gap between two polls was this process's own stall.
};

void connection_init(ServerConnection *connection, Link *link, const char *server, Hello hello,
                     const Identity *identity) {
  *connection =
      (ServerConnection){.link = link, .server = server, .hello = hello, .identity = identity};
  connection->hello.version = PROTOCOL_VERSION;
  connection->hello.capabilities = CAPABILITIES_ALL;
}

static void send_encoded(ServerConnection *connection, Delivery delivery) {
  link_send(connection->link, 0, delivery, connection->encoder.bytes, connection->encoder.size);
  connection->sent_us = connection->now_us;
}

void connection_send(ServerConnection *connection, Delivery delivery) {
  if (connection->status == SESSION_PLAYING)
    send_encoded(connection, delivery);
}

void connection_release(ServerConnection *connection) {
  if (connection->status == SESSION_PLAYING) {
    request_encode(&connection->encoder, &(Request){.type = REQUEST_LEAVE});
    send_encoded(connection, DELIVER_RELIABLY);
    link_close(connection->link, 0);
  }
  link_destroy(connection->link);
  encoder_release(&connection->encoder);
}

static void dial(ServerConnection *connection) {
  connection->has_dialled = true;
  connection->is_welcomed = false;
  connection->dialled_us = connection->now_us;
  connection->hello_us = -1;
  link_dial(connection->link);
}

static void reconnect(ServerConnection *connection) {
  connection->status = SESSION_RECONNECTING;
  connection->lost_us = connection->now_us;
  dial(connection);
}

void connection_end(ServerConnection *connection, const char *why) {
  error_write(&connection->why_ended, "%s %s", connection->server, why);
  connection->status = SESSION_ENDED;
}

void connection_note_welcome(ServerConnection *connection, const Welcome *welcome) {
  connection->hello.token = welcome->token;
  text_copy(connection->hello.room, sizeof connection->hello.room, welcome->room);
  connection->reconnects += connection->status == SESSION_RECONNECTING;
  connection->status = SESSION_PLAYING;
  connection->is_welcomed = true;
}

void connection_note_refusal(ServerConnection *connection, const Refusal *refusal) {
  connection->refusal = refusal->reason;
  // A server that is stopping has saved the room. The link closes next, and is dialled again.
  if (refusal->reason == REFUSED_STOPPING && connection->status != SESSION_JOINING)
    return;
  error_write(&connection->why_ended, "%s: %s", connection->server, refusal->text);
  connection->status = SESSION_ENDED;
}

void connection_poll(ServerConnection *connection, int64_t now_us) {
  int64_t elapsed_us = now_us - connection->now_us;
  connection->now_us = now_us;
  if (!connection->has_dialled) {
    dial(connection);
  } else if (elapsed_us > STALL_SECONDS * MICROSECONDS) { // The server is not to blame for it.
    connection->heard_us += elapsed_us;
    connection->dialled_us += elapsed_us;
  }

  // A download has no time limit while it makes progress.
  size_t downloaded_before = connection->link->downloaded_bytes;
  link_pump(connection->link, now_us);
  if (connection->link->downloaded_bytes > downloaded_before)
    connection->heard_us = connection->dialled_us = connection->lost_us = now_us;
}

static void say_hello(ServerConnection *connection, const LinkEvent *opening) {
  uint8_t hash[HANDSHAKE_HASH_BYTES] = {0};
  if (opening->size == sizeof hash)
    memcpy(hash, opening->bytes, sizeof hash);
  if (connection->identity)
    identity_prove(connection->identity, hash, &connection->hello);
  connection->hello_us = connection->now_us;
  hello_encode(&connection->encoder, &connection->hello);
  send_encoded(connection, DELIVER_RELIABLY);
}

bool connection_next_message(ServerConnection *connection, LinkEvent *message) {
  while (connection->status != SESSION_ENDED && link_next(connection->link, message)) {
    connection->heard_us = connection->now_us;
    if (connection->link->failure) {
      connection_end(connection, connection->link->failure);
    } else if (message->type == LINK_MESSAGE) {
      return true;
    } else if (message->type == LINK_OPENED) {
      say_hello(connection, message);
    } else if (connection->status == SESSION_PLAYING) {
      reconnect(connection);
    } else if (connection->status == SESSION_JOINING) {
      connection_end(connection, "closed the connection");
    }
  }
  return false;
}

static bool is_older_than(const ServerConnection *connection, int64_t time_us, int seconds) {
  return connection->now_us - time_us > seconds * MICROSECONDS;
}

double connection_download_fraction(const ServerConnection *connection) {
  const Link *link = connection->link;
  return link->download_bytes ? (double)link->downloaded_bytes / (double)link->download_bytes : 0;
}

void connection_keep_alive(ServerConnection *connection) {
  if (connection->status == SESSION_ENDED || connection->hello_us < 0 ||
      !is_older_than(connection, connection->sent_us, KEEP_ALIVE_SECONDS))
    return;
  KeepAlive message = {(int32_t)(100 * connection_download_fraction(connection))};
  keep_alive_encode(&connection->encoder, &message);
  send_encoded(connection, DELIVER_UNRELIABLY);
}

void connection_check_timeouts(ServerConnection *connection) {
  // On a slow line, a lost part of a download may take many seconds to be sent again.
  bool is_silent =
      is_older_than(connection, connection->heard_us,
                    connection->link->download_bytes ? DOWNLOAD_SILENCE_SECONDS : SILENCE_SECONDS);
  bool is_downloading = connection->hello_us >= 0 && !is_silent;
  int extra_seconds = connection->link->extra_dial_seconds;

  if (connection->status == SESSION_PLAYING && is_silent) {
    reconnect(connection);
  } else if (connection->status == SESSION_JOINING) {
    if (is_older_than(connection, connection->dialled_us,
                      is_downloading ? DOWNLOAD_SECONDS : JOIN_SECONDS + extra_seconds))
      connection_end(
          connection,
          "does not answer; check that the server is running and that its UDP port is open");
  } else if (connection->status == SESSION_RECONNECTING) {
    if (is_older_than(connection, connection->lost_us, GIVE_UP_SECONDS))
      connection_end(connection, "has not answered for five minutes");
    else if (is_older_than(connection, connection->dialled_us,
                           is_downloading ? DOWNLOAD_SECONDS : REDIAL_SECONDS + extra_seconds))
      dial(connection);
  }
}
