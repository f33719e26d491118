#include "server/room/replication.h"

#include "common/base/text.h"
#include "proto/wire/edit_message.h"

void replicate_message(Room *room, const Member *member, const Encoder *message) {
  if (member->is_connected)
    outbox_add(&room->services->outbox, member->peer, DELIVER_RELIABLY, message);
}

static void send_to_all(Room *room, const Encoder *message) {
  bool is_added = false;
  FOR_EACH_MEMBER (member, &room->roster) {
    if (member->is_connected && is_added)
      outbox_repeat(&room->services->outbox, member->peer);
    else
      replicate_message(room, member, message);
    is_added |= member->is_connected;
  }
}

// Sends and records the message that is in the encoder.
static void broadcast(Room *room, MessageType type) {
  const Encoder *message = &room->services->encoder;
  if (room->recording)
    recorder_take(room->recording->recorder, (int)type, message->bytes, message->size);
  send_to_all(room, message);
}

void replicate_answer(Room *room, const Member *member, Notice answer) {
  notice_encode(&room->services->encoder, &answer);
  replicate_message(room, member, &room->services->encoder);
}

void replicate_answer_to_all(Room *room, Notice answer) {
  notice_encode(&room->services->encoder, &answer);
  send_to_all(room, &room->services->encoder);
}

void replicate_notice(Room *room, const Notice *notice) {
  notice_encode(&room->services->encoder, notice);
  broadcast(room, MESSAGE_NOTICE);
}

void replicate_edit(Room *room, const Edit *edit) {
  edit_encode(&room->services->encoder, edit);
  broadcast(room, MESSAGE_EDIT);
}

static SeatInfo describe_seat(const Roster *roster, int seat) {
  const Member *member = roster_at_seat(roster, seat);
  if (!member)
    return (SeatInfo){.seat = seat, .status = SEAT_EMPTY};

  SeatInfo info = {.seat = seat,
                   .status = (int32_t)member->status,
                   .vote = (int32_t)member->vote,
                   .seconds_kept = member->is_connected ? 0 : member->kept_ticks / TICKS_PER_SECOND,
                   .ready = member->ready,
                   .owner = member == roster_owner(roster),
                   .builder = member->builder,
                   .idle = member->is_idle,
                   .ping_ms = member->ping_ms,
                   .moderator = member->credentials.is_moderator};
  text_copy(info.player_id, sizeof info.player_id, member->credentials.player_id);
  text_copy(info.name, sizeof info.name, member->name);
  return info;
}

void replicate_seats(Room *room) {
  for (int seat = 0; seat < room->sim->level->seat_count; seat++) {
    SeatInfo info = describe_seat(&room->roster, seat);
    seat_info_encode(&room->services->encoder, &info);
    broadcast(room, MESSAGE_SEAT);
    if (room->recording)
      recorder_take_seat(room->recording->recorder, &info);
  }
}

static void send_states(Room *room, Member *member, int64_t since) {
  states_encode(&room->services->encoder, room->sim->tick, &room->sim->world, since);
  replicate_message(room, member, &room->services->encoder);
  member->states_tick = room->sim->tick;
}

static void send_welcome(Room *room, Member *member) {
  Welcome welcome = {.token = member->token,
                     .seats = (int32_t)member->seats,
                     .run = room->run,
                     .epoch = room->epoch,
                     .tick = room->sim->tick,
                     .waiting = room->waiting,
                     .skipped_us = room->services->skipped_us,
                     .benched = member->benched_seats > 0};
  text_copy(welcome.room, sizeof welcome.room, room->settings.code);
  welcome_encode(&room->services->encoder, &welcome);
  replicate_message(room, member, &room->services->encoder);

  send_states(room, member, 0);
  member->acked_tick = 0;
}

static void send_models(Room *room, const Member *member) {
  if (room->level->models && member->capabilities & CAPABILITY_SHARED_MODELS)
    replicate_message(room, member, &room->level->models->message);
}

void replicate_start(Room *room, Member *member) {
  replicate_message(room, member, &room->level->message);
  send_models(room, member);
  send_welcome(room, member);
}

void replicate_new_epoch(Room *room, bool with_level) {
  room->epoch++;
  if (with_level)
    send_to_all(room, &room->level->message);
  FOR_EACH_MEMBER (member, &room->roster) {
    if (with_level)
      send_models(room, member);
    if (member->is_connected)
      send_welcome(room, member);
  }
}

void replicate_new_clock(Room *room) {
  FOR_EACH_MEMBER (member, &room->roster)
    roster_forget_future_inputs(&room->roster, member);
  replicate_new_epoch(room, false);
  room->first_input_epoch = room->epoch;
}

// Describes the snapshot that is in the encoder. Members usually share a baseline, and then one
// encoding serves them all.
typedef struct EncodedSnapshot {
  bool is_reusable;
  SnapshotHeader header;
  int64_t states_since;
} EncodedSnapshot;

static void send_snapshot(Room *room, Member *member, EncodedSnapshot *encoded) {
  const Sim *sim = room->sim;
  Encoder *encoder = &room->services->encoder;
  const Baseline *base = history_find(&room->history, member->acked_tick);
  SnapshotHeader header = {room->epoch, sim->tick, base ? base->tick : 0, member->newest_input,
                           member->newest_came_early ? ARRIVAL_EARLY : ARRIVAL_BY_NOW};
  member->newest_came_early = false;
  int64_t since =
      member->acked_tick > member->states_tick ? member->acked_tick : member->states_tick;
  SnapshotSource source = {&sim->progress, &sim->team, &sim->world,
                           sim->world.last_change_tick > since ? since : TICK_MAX, true};

  // Encode it, or patch the one that the previous member was sent.
  if (encoded->is_reusable && encoded->header.base_tick == header.base_tick &&
      encoded->states_since == source.states_since)
    snapshot_readdress(encoder, &encoded->header, &header);
  else
    snapshot_encode(encoder, &header, base, &source);

  // ENet would send an oversized snapshot reliably, and stall later ones behind it. So if the
  // entities' states do not fit, they go in a message of their own.
  if (encoder->size > MESSAGE_MAX_UNRELIABLE && source.states_since != TICK_MAX) {
    send_states(room, member, since);
    source.states_since = TICK_MAX;
    snapshot_encode(encoder, &header, base, &source);
  }

  if (encoder->size > MESSAGE_MAX_UNRELIABLE && sim->level->body_count > 0) {
    source.with_bodies = false; // The team matters more.
    snapshot_encode(encoder, &header, base, &source);
  }

  // A snapshot that is still too large is skipped. Without a baseline none would ever fit, so in
  // that case one goes reliably each second.
  bool fits = encoder->size <= MESSAGE_MAX_UNRELIABLE;
  *encoded = (EncodedSnapshot){fits, header, source.states_since};
  if (fits)
    outbox_add(&room->services->outbox, member->peer, DELIVER_UNRELIABLY, encoder);
  else if (!base && sim->tick % TICKS_PER_SECOND == 0)
    replicate_message(room, member, encoder);
}

void replicate_tick(Room *room) {
  const Sim *sim = room->sim;
  for (int i = 0; i < sim->event_count; i++) {
    event_encode(&room->services->encoder, &sim->events[i]);
    broadcast(room, MESSAGE_EVENT);
  }
  if (sim->tick % SNAPSHOT_INTERVAL != 0)
    return;

  EncodedSnapshot encoded = {0};
  int64_t oldest_ack = sim->tick;
  FOR_EACH_MEMBER (member, &room->roster) {
    if (!member->is_connected)
      continue;
    send_snapshot(room, member, &encoded);
    if (member->acked_tick < oldest_ack)
      oldest_ack = member->acked_tick;
  }
  history_add(&room->history, sim->tick, oldest_ack, &sim->progress, &sim->team);
}
