#include "server/room/replication.h"

#include <string.h>

#include "common/base/text.h"
#include "proto/wire/edit_message.h"
#include "server/room/journal.h"

static void send_encoded(const Member *member, Delivery delivery, const Encoder *encoder) {
  if (member->link)
    link_send(member->link, member->peer, delivery, encoder->bytes, encoder->size);
}

static void send_to_all(Room *room, MessageType type) {
  journal_record(room, type);
  for (int i = 0; i < MEMBERS_MAX; i++)
    send_encoded(&room->members[i], DELIVER_RELIABLY, &room->encoder);
}

void replicate_notice(Room *room, const Notice *notice) {
  notice_encode(&room->encoder, notice);
  send_to_all(room, MESSAGE_NOTICE);
}

void replicate_edit(Room *room, const Edit *edit) {
  edit_encode(&room->encoder, edit);
  send_to_all(room, MESSAGE_EDIT);
}

void replicate_seats(Room *room) {
  for (int seat = 0; seat < room->sim->level->seat_count; seat++) {
    SeatInfo info = {.seat = seat, .status = SEAT_EMPTY};
    const Member *member = room_member_at(room, seat);
    if (member) {
      info.ready = member->ready;
      info.builder = member->builder;
      info.owner = member == room_owner(room);
      info.status = (int32_t)member->status;
      info.vote = (int32_t)member->vote;
      info.seconds_kept = member->link ? 0 : member->kept_ticks / TICKS_PER_SECOND;
      text_copy(info.name, sizeof info.name, member->name);
    }
    seat_info_encode(&room->encoder, &info);
    send_to_all(room, MESSAGE_SEAT);
    if (room->recording)
      recorder_take_seat(room->recording->recorder, &info);
  }
}

void replicate_levels(Room *room, const Member *member) {
  send_encoded(member, DELIVER_RELIABLY, &room->catalogue->cards);
}

void replicate_answer(Room *room, const Member *member, const char *text) {
  Notice notice = {.type = NOTICE_ANSWER};
  text_copy(notice.text, sizeof notice.text, text);
  notice_encode(&room->encoder, &notice);
  send_encoded(member, DELIVER_RELIABLY, &room->encoder);
}

static void send_states(Room *room, Member *member, int64_t since) {
  states_encode(&room->encoder, room->sim->tick, &room->sim->world, since);
  send_encoded(member, DELIVER_RELIABLY, &room->encoder);
  member->states_tick = room->sim->tick;
}

void replicate_start(Room *room, Member *member, bool with_level) {
  if (with_level)
    send_encoded(member, DELIVER_RELIABLY, &room->offer->message);
  Welcome welcome = {.token = member->token,
                     .seats = (int32_t)member->seats,
                     .run = room->run,
                     .epoch = room->epoch,
                     .tick = room->sim->tick,
                     .waiting = room->waiting};
  text_copy(welcome.room, sizeof welcome.room, room->code);
  welcome_encode(&room->encoder, &welcome);
  send_encoded(member, DELIVER_RELIABLY, &room->encoder);
  send_states(room, member, 0);
  member->acked_tick = 0;
}

void replicate_new_era(Room *room, bool with_level) {
  room->epoch++;
  for (int i = 0; i < MEMBERS_MAX; i++)
    if (room->members[i].link)
      replicate_start(room, &room->members[i], with_level);
}

// The snapshot that is in the room's encoder, if it can serve another member.
typedef struct Encoded {
  bool is_there;
  SnapshotHeader header;
  int64_t states_since;
} Encoded;

// ENet would send an oversized snapshot reliably, and stall the rest behind it. So entities' states
// that do not fit go separately, and if it is still too large, the next one will have to do.
static void send_snapshot(Room *room, Member *member, Encoded *encoded) {
  const Sim *sim = room->sim;
  const Baseline *base = history_find(&room->history, member->acked_tick);
  SnapshotHeader header = {room->epoch, sim->tick, base ? base->tick : 0, member->newest_input};
  int64_t since =
      member->acked_tick > member->states_tick ? member->acked_tick : member->states_tick;
  SnapshotSource source = {&sim->progress, &sim->team, &sim->world,
                           sim->last_change_tick > since ? since : TICK_MAX};
  if (encoded->is_there && encoded->header.base_tick == header.base_tick &&
      encoded->states_since == source.states_since)
    snapshot_set_newest_input(&room->encoder, &encoded->header, header.newest_input);
  else
    snapshot_encode(&room->encoder, &header, base, &source);
  if (room->encoder.size > MESSAGE_MAX_UNRELIABLE && source.states_since != TICK_MAX) {
    send_states(room, member, since);
    source.states_since = TICK_MAX;
    snapshot_encode(&room->encoder, &header, base, &source);
  }
  bool fits = room->encoder.size <= MESSAGE_MAX_UNRELIABLE;
  *encoded = (Encoded){fits, header, source.states_since};
  if (fits ||
      (!base && sim->tick % TICKS_PER_SECOND == 0)) // With no baseline, none would ever fit.
    send_encoded(member, fits ? DELIVER_UNRELIABLY : DELIVER_RELIABLY, &room->encoder);
}

void replicate_tick(Room *room) {
  const Sim *sim = room->sim;
  for (int i = 0; i < sim->event_count; i++) {
    event_encode(&room->encoder, &sim->events[i]);
    send_to_all(room, MESSAGE_EVENT);
  }
  if (sim->tick % SNAPSHOT_INTERVAL != 0)
    return;
  Encoded encoded = {0};
  int64_t oldest_ack = sim->tick;
  for (Member *member = room->members; member < room->members + MEMBERS_MAX; member++) {
    if (!member->link)
      continue;
    send_snapshot(room, member, &encoded);
    if (member->acked_tick < oldest_ack)
      oldest_ack = member->acked_tick;
  }
  history_add(&room->history, sim->tick, oldest_ack, &sim->progress, &sim->team);
}
