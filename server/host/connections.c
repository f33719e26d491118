#include "server/host/connections.h"

#include "common/base/text.h"
#include "common/os/ip_address.h"
#include "server/host/admission.h"

enum {
  HELLO_WITHIN_TICKS = 10 * TICKS_PER_SECOND,
  SILENCE_LIMIT_TICKS = 15 * TICKS_PER_SECOND,
  SPECTATORS_LINGER_TICKS = 10 * TICKS_PER_SECOND, // After the players have left.
  MESSAGE_COST_BYTES = 512,                        // A longer message counts as several.
};

// In ticks. Messages past this rate are ignored.
static const Rate MESSAGE_RATE = {.count = 4, .period = 1, .burst = 1000};

void connections_send_outbox(Host *host) {
  outbox_send(&host->rooms.services.outbox, host->link);
}

void connections_announce(Host *host, Notice notice) {
  for (int i = 0; i < host->rooms.count; i++)
    room_announce(host->rooms.at[i], &notice);
  connections_send_outbox(host);
}

static void forget(Host *host, int peer) {
  host->open_count -= host->connections[peer].is_open;
  host->connections[peer] = (Connection){0};
}

void connection_send_away(Host *host, int peer, const Refusal *refusal) {
  RoomServices *services = &host->rooms.services;
  refusal_encode(&services->encoder, refusal);
  outbox_add(&services->outbox, peer, DELIVER_RELIABLY, &services->encoder);
  connections_send_outbox(host);
  link_close(host->link, peer);
  forget(host, peer);
}

static void log_and_send_away(Host *host, int peer, const Refusal *refusal) {
  char address[IP_TEXT_SIZE];
  ip_format(host->connections[peer].address, address);
  log_client_event(&host->log, "refused %s: %s", address, refusal->text);
  host->refusals[refusal->reason]++;
  connection_send_away(host, peer, refusal);
}

static void log_left(Host *host, const Room *room, const char *name) {
  log_client_event(&host->log, "room %s: \"%s\" left", room_settings(room)->code, name);
}

void connection_refuse(Host *host, int peer, const Refusal *refusal) {
  Membership in = host->connections[peer].in;
  log_and_send_away(host, peer, refusal);
  if (!in.room)
    return;
  log_left(host, in.room, room_member(in.room, in.member).name);
  room_remove_member(in.room, in.member);
  connections_send_outbox(host);
}

static Refusal malformed(const Error *error) {
  Refusal refusal = {.reason = REFUSED_MALFORMED};
  text_format(refusal.text, sizeof refusal.text, "malformed message: %s", error->text);
  return refusal;
}

void connections_close_departed(Host *host, const Room *room, const Departures *departures) {
  for (int i = 0; i < departures->count; i++) {
    const Departure *departure = &departures->at[i];
    if (departure->peer != NO_PEER && departure->misbehaved) {
      Refusal refusal = malformed(&departure->why);
      log_and_send_away(host, departure->peer, &refusal);
    } else if (departure->peer != NO_PEER) {
      link_close(host->link, departure->peer);
      forget(host, departure->peer);
    }
    log_left(host, room, departure->name);
  }
}

// The connection is gone, but its seats are kept.
static void lose(Host *host, int peer, const char *why) {
  const Membership *in = &host->connections[peer].in;

  // Its last message may be a goodbye, which gives its seats up instead.
  if (in->room) {
    Departures departures;
    room_read_inbox(in->room, &departures);
    connections_send_outbox(host);
    connections_close_departed(host, in->room, &departures);
  }

  if (in->room) {
    log_client_event(&host->log, "room %s: \"%s\" dropped: %s", room_settings(in->room)->code,
                     room_member(in->room, in->member).name, why);
    room_disconnect(in->room, in->member);
    connections_send_outbox(host);
  }
  forget(host, peer);
}

static void send_about(Host *host, int peer) {
  RoomServices *services = &host->rooms.services;
  about_encode(&services->encoder, &host->about);
  outbox_add(&services->outbox, peer, DELIVER_RELIABLY, &services->encoder);
}

static void join(Host *host, int peer, const Hello *hello) {
  Membership in;
  Refusal refusal;
  if (!admit(host, hello, host->connections[peer].address, &in, &refusal)) {
    connection_refuse(host, peer, &refusal);
    return;
  }

  // A player may be back before their old connection is found to be dead.
  MemberInfo member = room_member(in.room, in.member);
  if (member.peer != NO_PEER) {
    link_close(host->link, member.peer);
    forget(host, member.peer);
  }

  host->connections[peer].in = in;
  room_connect(in.room, in.member, peer, hello);
  send_about(host, peer);
  connections_send_outbox(host);
  log_client_event(&host->log, "room %s: \"%s\" %s %s", room_settings(in.room)->code, member.name,
                   hello->token ? "came back to" : "joined", room_level(in.room)->level->key);
}

// Returns false if the message is malformed.
static bool handle_hello(Host *host, const LinkEvent *event, Error *error) {
  Decoder *decoder = host->rooms.services.decoder;
  int type = decoder_open(decoder, event->bytes, event->size, error);
  if (type != MESSAGE_HELLO)
    return type != 0 && error_set(error, "the first message must be a hello");

  int32_t version = hello_version(decoder);
  if (version != PROTOCOL_VERSION) {
    Refusal refusal = {.reason = REFUSED_VERSION};
    text_format(
        refusal.text, sizeof refusal.text,
        "the server speaks protocol version %d and the client version %d; update the older one",
        PROTOCOL_VERSION, version);
    connection_refuse(host, event->peer, &refusal);
    return true;
  }

  Hello hello;
  if (!hello_decode(decoder, &hello, error))
    return false;
  join(host, event->peer, &hello);
  return true;
}

// Returns false if the message is malformed.
static bool handle_message(Host *host, const LinkEvent *event, Error *error) {
  Connection *connection = &host->connections[event->peer];
  int64_t cost = 1 + (int64_t)(event->size / MESSAGE_COST_BYTES);
  if (!connection->is_open ||
      !rate_limiter_try(&connection->messages, MESSAGE_RATE, host->tick, cost))
    return true;
  if (event->size > MESSAGE_MAX_FROM_CLIENT)
    return error_set(error, "longer than %d bytes", MESSAGE_MAX_FROM_CLIENT);
  if (!connection->in.room)
    return handle_hello(host, event, error);

  connection->heard_tick = host->tick;
  room_receive(connection->in.room, connection->in.member, event->bytes, event->size);
  return true;
}

void connections_handle_event(Host *host, const LinkEvent *event) {
  if (event->type == LINK_MESSAGE) {
    Error error;
    if (!handle_message(host, event, &error)) {
      Refusal refusal = malformed(&error);
      connection_refuse(host, event->peer, &refusal);
    }
    return;
  }

  // A link may open a peer again without reporting that it closed.
  lose(host, event->peer, "connection lost");
  if (event->type != LINK_OPENED)
    return;
  host->connections[event->peer] = (Connection){.is_open = true,
                                                .number = ++host->connections_ever,
                                                .address = event->address,
                                                .heard_tick = host->tick};
  host->open_count++;
  if (event->peer >= host->connection_limit)
    host->connection_limit = event->peer + 1;
}

void connections_drop_silent(Host *host) {
  for (int peer = 0; peer < host->connection_limit; peer++) {
    const Connection *connection = &host->connections[peer];
    if (connection->in.room && room_deserted_ticks(connection->in.room) > SPECTATORS_LINGER_TICKS)
      connection_refuse(host, peer, &(Refusal){REFUSED_NO_ROOM, "the players have left"});

    int64_t limit = connection->in.room ? SILENCE_LIMIT_TICKS : HELLO_WITHIN_TICKS;
    if (connection->is_open && host->tick - connection->heard_tick >= limit) {
      link_close(host->link, peer);
      lose(host, peer, "silent for too long");
    }
  }
}

void connections_report_pings(Host *host) {
  for (int peer = 0; peer < host->connection_limit; peer++) {
    const Membership *in = &host->connections[peer].in;
    if (in->room && room_is_warming_up(in->room))
      room_set_ping(in->room, in->member, link_round_trip_ms(host->link, peer));
  }
  connections_send_outbox(host);
}
