// A connection from its first message to its last. Whatever it sends can cost only itself.
#include "common/base/text.h"
#include "server/host/admission.h"
#include "server/room/warm.h"

enum {
  HELLO_WITHIN_TICKS = 10 * TICKS_PER_SECOND,
  SILENCE_LIMIT_TICKS = 15 * TICKS_PER_SECOND,
  LAST_LOOK_TICKS = 10 * TICKS_PER_SECOND, // For spectators, once the players have left.
  MESSAGES_PER_TICK = 4,                   // On average. More than that are ignored...
  MESSAGE_BURST = 1000,                    // ...past a backlog of this many.
  MESSAGE_USUAL_BYTES = 512,               // A longer one counts as several.
};

static void forget(Host *host, int peer) {
  host->open_count -= host->visitors[peer].open;
  host->visitors[peer] = (Visitor){0};
}

static void lose(Host *host, int peer, const char *why) {
  Place place = host->visitors[peer].place;
  if (place.member) {
    host_log(host, "room %s: \"%s\" dropped: %s", place.room->code, place.member->name, why);
    room_disconnect(place.room, place.member);
  }
  forget(host, peer);
}

static void remove_member(Host *host, int peer) {
  Place place = host->visitors[peer].place;
  if (place.member) {
    host_log(host, "room %s: \"%s\" left", place.room->code, place.member->name);
    room_remove(place.room, place.member);
  }
  forget(host, peer);
}

static void send_refusal(Host *host, int peer, const Refusal *refusal) {
  refusal_encode(&host->encoder, refusal);
  link_send(host->link, peer, DELIVER_RELIABLY, host->encoder.bytes, host->encoder.size);
  link_close(host->link, peer);
}

void visitor_refuse(Host *host, int peer, const Refusal *refusal) {
  char address[IP_TEXT_SIZE];
  ip_format(host->visitors[peer].address, address);
  host_log(host, "refused %s: %s", address, refusal->text);
  host->refusals[refusal->reason]++;
  send_refusal(host, peer, refusal);
  remove_member(host, peer);
}

void visitor_send_away(Host *host, int peer, const Refusal *refusal) {
  send_refusal(host, peer, refusal);
  if (host->visitors[peer].place.member)
    host->visitors[peer].place.member->link = NULL;
  forget(host, peer);
}

static bool greet(Host *host, int peer, Error *error) {
  Hello hello;
  Place place;
  Refusal refusal = {.reason = REFUSED_VERSION};
  int32_t version = hello_version(host->decoder);
  if (version != PROTOCOL_VERSION) {
    text_format(
        refusal.text, sizeof refusal.text,
        "the server speaks protocol version %d and the client version %d; update the older one",
        PROTOCOL_VERSION, version);
    visitor_refuse(host, peer, &refusal);
    return true;
  }
  if (!hello_decode(host->decoder, &hello, error))
    return false;
  if (!admit(host, &hello, host->visitors[peer].address, &place, &refusal)) {
    visitor_refuse(host, peer, &refusal);
    return true;
  }
  if (place.member->link) { // It is back before its old connection was found dead.
    link_close(host->link, place.member->peer);
    forget(host, place.member->peer);
  }
  host->visitors[peer].place = place;
  place.member->wants_journal = hello.journal;
  room_connect(place.room, place.member, host->link, peer);
  host_log(host, "room %s: \"%s\" %s %s", place.room->code, place.member->name,
           hello.token ? "came back to" : "joined", place.room->offer->level->key);
  return true;
}

static bool take_message(Host *host, const LinkEvent *event, Error *error) {
  Visitor *visitor = &host->visitors[event->peer];
  Place place = visitor->place;
  if (event->size > MESSAGE_MAX_FROM_CLIENT)
    return error_set(error, "longer than %d bytes", MESSAGE_MAX_FROM_CLIENT);
  if (place.member)
    room_warm_for_message(place.room, place.member);
  int type = decoder_open(host->decoder, event->bytes, event->size, error);
  if (type == 0)
    return false;
  if (!place.member)
    return type == MESSAGE_HELLO ? greet(host, event->peer, error)
                                 : error_set(error, "the first message must be a hello");

  visitor->heard_tick = host->tick;
  bool leaves = false;
  bool honest = room_take_message(place.room, place.member, type, host->decoder, &leaves, error);
  if (leaves) {
    link_close(host->link, event->peer);
    remove_member(host, event->peer);
  }
  return honest;
}

static bool within_rate(Visitor *visitor, int64_t tick, size_t size) {
  int64_t earned = tick * MESSAGES_PER_TICK;
  if (visitor->message_debt - earned >= MESSAGE_BURST)
    return false;
  visitor->message_debt = (visitor->message_debt > earned ? visitor->message_debt : earned) + 1 +
                          (int64_t)(size / MESSAGE_USUAL_BYTES);
  return true;
}

void visitor_take_event(Host *host, const LinkEvent *event) {
  Visitor *visitor = &host->visitors[event->peer];
  if (event->type != LINK_MESSAGE) {
    lose(host, event->peer, "connection lost");
    host->arrivals += event->type == LINK_OPENED;
    *visitor = (Visitor){.open = event->type == LINK_OPENED,
                         .number = host->arrivals,
                         .address = event->address,
                         .heard_tick = host->tick};
    host->open_count += visitor->open;
    if (event->peer >= host->visitor_limit)
      host->visitor_limit = event->peer + 1;
    return;
  }
  Error error;
  if (visitor->open && within_rate(visitor, host->tick, event->size) &&
      !take_message(host, event, &error)) {
    Refusal refusal = {.reason = REFUSED_MALFORMED};
    text_format(refusal.text, sizeof refusal.text, "malformed message: %s", error.text);
    visitor_refuse(host, event->peer, &refusal);
  }
}

void visitors_drop_silent(Host *host) {
  for (int peer = 0; peer < host->visitor_limit; peer++) {
    const Visitor *visitor = &host->visitors[peer];
    if (visitor->place.member && visitor->place.room->deserted_ticks > LAST_LOOK_TICKS)
      visitor_refuse(host, peer, &(Refusal){REFUSED_NO_ROOM, "the players have left"});
    if (!visitor->open || host->tick - visitor->heard_tick <
                              (visitor->place.member ? SILENCE_LIMIT_TICKS : HELLO_WITHIN_TICKS))
      continue;
    link_close(host->link, peer);
    lose(host, peer, "silent for too long");
  }
}
