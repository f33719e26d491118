#include "server/host/connections.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/ip_address.h"

enum {
  HELLO_WITHIN_TICKS = 10 * TICKS_PER_SECOND,
  SILENCE_LIMIT_TICKS = 15 * TICKS_PER_SECOND,
  SPECTATORS_LINGER_TICKS = 10 * TICKS_PER_SECOND, // After the players have left.
};

void connections_send_outbox(Host *host) {
  outbox_send(&host->rooms.services.outbox, host->link);
}

void connection_deliver(Host *host, int peer, const Encoder *message) {
  connections_send_outbox(host);
  link_send(host->link, peer, DELIVER_RELIABLY, message->bytes, message->size);
}

void connection_answer(Host *host, int peer, Notice notice) {
  notice_encode(&host->rooms.services.encoder, &notice);
  connection_deliver(host, peer, &host->rooms.services.encoder);
}

void connection_send_about(Host *host, int peer) {
  const Credentials *credentials = &host->connections[peer].credentials;
  About about = host->about;
  about.rotates = catalogue_rotate(&host->catalogue, 0) != NULL;
  about.is_moderator = credentials->is_moderator;
  text_copy(about.player_id, sizeof about.player_id, credentials->player_id);
  about_encode(&host->rooms.services.encoder, &about);
  connection_deliver(host, peer, &host->rooms.services.encoder);
}

void connections_announce(Host *host, Notice notice) {
  for (int i = 0; i < host->rooms.count; i++)
    room_announce(host->rooms.at[i], &notice);
  connections_send_outbox(host);
}

static LogSubject subject_of(const Credentials *credentials, const char *name, const Room *room) {
  return (LogSubject){name, credentials->player_id, room ? room_settings(room)->code : NULL,
                      credentials->address};
}

LogSubject connection_subject(const Connection *connection) {
  const Membership *in = &connection->in;
  return subject_of(&connection->credentials,
                    in->room ? room_member(in->room, in->member).name : NULL, in->room);
}

Connection *connections_find(const Host *host, int64_t number) {
  for (int peer = 0; peer < host->connection_limit; peer++)
    if (host->connections[peer].in.room && host->connections[peer].number == number)
      return &host->connections[peer];
  return NULL;
}

void connection_drop_upload(Host *host, Connection *connection) {
  host->uploads -= connection->upload != NULL;
  free(connection->upload);
  connection->upload = NULL;
}

static void forget(Host *host, int peer) {
  Connection *connection = &host->connections[peer];
  if (map_find(&host->names, connection->name_key) == connection)
    map_remove(&host->names, connection->name_key);
  connection_drop_upload(host, connection);
  free(connection->waiting_hello);
  host->open_count -= connection->is_open;
  *connection = (Connection){0};
}

void connection_open(Host *host, const LinkEvent *event) {
  Connection *connection = &host->connections[event->peer];
  *connection = (Connection){.is_open = true,
                             .number = ++host->connections_ever,
                             .credentials.address = event->address,
                             .heard_tick = host->tick};
  if (event->size == sizeof connection->handshake_hash)
    memcpy(connection->handshake_hash, event->bytes, event->size);
  host->open_count++;
  if (event->peer >= host->connection_limit)
    host->connection_limit = event->peer + 1;
}

void connection_join(Host *host, int peer, const Hello *hello, Membership in) {
  // A player may be back before their old connection is found to be dead.
  MemberInfo member = room_member(in.room, in.member);
  if (member.peer != NO_PEER) {
    link_close(host->link, member.peer);
    forget(host, member.peer);
  }

  Connection *connection = &host->connections[peer];
  host->rooms.needs_recount = true;
  connection->in = in;
  connection->heard_tick = host->tick;
  connection->name_key = player_name_key(member.name);
  map_put(&host->names, connection->name_key, connection);
  room_connect(in.room, in.member, peer, hello, &connection->credentials);
  connection_send_about(host, peer);
  if (host->about.motd[0] && !hello->token)
    connection_answer(host, peer, notice_answer(ANSWER_ANNOUNCEMENT, "%s", host->about.motd));
  log_client_event(&host->log, connection_subject(connection), "room %s: \"%s\" %s %s",
                   room_settings(in.room)->code, member.name,
                   hello->token ? "came back to" : "joined", room_level(in.room)->level->key);
}

void connection_send_away(Host *host, int peer, const Refusal *refusal) {
  refusal_encode(&host->rooms.services.encoder, refusal);
  connection_deliver(host, peer, &host->rooms.services.encoder);
  link_close(host->link, peer);
  forget(host, peer);
}

static void count_refusal(Host *host, LogSubject subject, const Refusal *refusal) {
  char address[IP_TEXT_SIZE];
  ip_format(subject.address, address);
  log_client_event(&host->log, subject, "refused %s: %s", address, refusal->text);
  host->refusals[refusal->reason]++;
}

static void log_left(Host *host, LogSubject subject) {
  log_client_event(&host->log, subject, "room %s: \"%s\" left", subject.room, subject.name);
}

void connection_refuse(Host *host, int peer, const Refusal *refusal) {
  Membership in = host->connections[peer].in;
  LogSubject subject = connection_subject(&host->connections[peer]);
  count_refusal(host, subject, refusal);
  if (in.room)
    log_left(host, subject);
  connection_send_away(host, peer, refusal);
  if (in.room)
    room_remove_member(in.room, in.member);
  host->rooms.needs_recount = true;
  connections_send_outbox(host);
}

static Refusal refusal_for(DepartureCause cause, const Error *why) {
  bool is_kick = cause == DEPARTURE_KICKED;
  Refusal refusal = {.reason = is_kick ? REFUSED_KICKED : REFUSED_MALFORMED};
  text_format(refusal.text, sizeof refusal.text, "%s%s",
              is_kick ? "" : "malformed message: ", why->text);
  return refusal;
}

void connection_refuse_malformed(Host *host, int peer, const Error *error) {
  Refusal refusal = refusal_for(DEPARTURE_MISBEHAVED, error);
  connection_refuse(host, peer, &refusal);
}

void connections_close_departed(Host *host, const Room *room, const Departures *departures) {
  for (int i = 0; i < departures->count; i++) {
    const Departure *departure = &departures->at[i];
    LogSubject subject = subject_of(&departure->credentials, departure->name, room);
    if (departure->peer != NO_PEER && departure->cause != DEPARTURE_ASKED) {
      Refusal refusal = refusal_for(departure->cause, &departure->why);
      count_refusal(host, subject, &refusal);
      connection_send_away(host, departure->peer, &refusal);
    } else if (departure->peer != NO_PEER) {
      link_close(host->link, departure->peer);
      forget(host, departure->peer);
    }
    log_left(host, subject);
  }
}

void connection_lose(Host *host, int peer, const char *why) {
  const Membership *in = &host->connections[peer].in;

  // Its last message may be a goodbye, which gives its seats up instead.
  if (in->room) {
    Departures departures;
    room_read_inbox(in->room, &departures);
    connections_send_outbox(host);
    connections_close_departed(host, in->room, &departures);
  }

  if (in->room) {
    log_client_event(&host->log, connection_subject(&host->connections[peer]),
                     "room %s: \"%s\" dropped: %s", room_settings(in->room)->code,
                     room_member(in->room, in->member).name, why);
    room_disconnect(in->room, in->member);
    connections_send_outbox(host);
  }
  forget(host, peer);
}

void connections_drop_silent(Host *host) {
  for (int peer = 0; peer < host->connection_limit; peer++) {
    const Connection *connection = &host->connections[peer];
    if (connection->in.room && room_deserted_ticks(connection->in.room) > SPECTATORS_LINGER_TICKS)
      connection_refuse(host, peer, &(Refusal){REFUSED_NO_ROOM, "the players have left"});

    int64_t limit = connection->in.room ? SILENCE_LIMIT_TICKS : HELLO_WITHIN_TICKS;
    if (connection->waiting_hello) {
      connection_send_about(host, peer); // So that the client does not give up.
    } else if (connection->is_open && host->tick - connection->heard_tick >= limit) {
      link_close(host->link, peer);
      connection_lose(host, peer, "silent for too long");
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
