#include "server/room/journal.h"

#include "server/replay/full_state.h"
#include "server/room/replication.h"

static bool is_read(const Room *room) {
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->link && member->has_journal)
      return true;
  return room->recording != NULL;
}

void journal_record(Room *room, MessageType type) {
  if (room->recording)
    recorder_take(room->recording->recorder, (int)type, room->encoder.bytes, room->encoder.size);
}

static void send_to(const Room *room, const Member *member) {
  if (member->link && member->has_journal)
    link_send(member->link, member->peer, DELIVER_RELIABLY, room->encoder.bytes,
              room->encoder.size);
}

void journal_turn_page(Room *room, const SimChange *change) {
  InputBlock *block = &room->block;
  if (is_read(room) && (change || block->inputs.tick_count > 0)) {
    block->inputs.last_tick = room->sim->tick;
    block->inputs.seat_count = room->sim->team.count;
    block->hash = (int64_t)sim_hash(room->sim);
    block->has_change = change != NULL;
    block->change_type = change ? change->type : 0;
    block->change_value = change ? change->value : 0;
    input_block_encode(&room->encoder, block);
    journal_record(room, MESSAGE_INPUT_BLOCK);
    for (int i = 0; i < MEMBERS_MAX; i++)
      send_to(room, &room->members[i]);
  }
  block->inputs.tick_count = 0;
}

void journal_open_for(Room *room, Member *member) {
  member->has_journal = false;
  if (!member->wants_journal || !member->link)
    return;
  journal_turn_page(room, NULL);
  member->has_journal = true;
  full_state_write(&room->encoder, room->sim);
  send_to(room, member);
}

// A warm-up is not worth the disk.
void journal_before_step(Room *room) {
  bool is_first = !room->has_stepped;
  room->has_stepped = true;
  if (!is_first || room->waiting || !room->catalogue->archive)
    return;
  journal_turn_page(room, NULL);
  room->recording = recording_begin(room->catalogue->archive, room->offer->level->key);
  if (!room->recording)
    return;
  const Encoder *level = &room->offer->message;
  recorder_take(room->recording->recorder, MESSAGE_LEVEL, level->bytes, level->size);
  full_state_write(&room->encoder, room->sim);
  journal_record(room, MESSAGE_FULL_STATE);
  replicate_seats(room);
}

void journal_after_step(Room *room, const Input *inputs) {
  if (!is_read(room)) {
    room->block.inputs.tick_count = 0;
    return;
  }
  const Sim *sim = room->sim;
  InputBlock *block = &room->block;
  for (int seat = 0; seat < sim->team.count; seat++)
    block->inputs.at[seat][block->inputs.tick_count] = inputs[seat];
  block->checks[block->inputs.tick_count++] = (uint8_t)sim_quick_hash(sim);
  bool finished = sim->progress.finish_tick == sim->tick; // It may be kept at once, as a best time.
  // With a snapshot, the page needs no datagram of its own.
  bool is_full = sim->tick % SNAPSHOT_INTERVAL == 0 &&
                 block->inputs.tick_count > INPUTS_MAX_TICKS - SNAPSHOT_INTERVAL;
  if (finished || is_full)
    journal_turn_page(room, NULL);
  if (!room->recording || (sim->tick % SNAPSHOT_INTERVAL != 0 && !finished))
    return;
  recorder_take_state(room->recording->recorder, sim->tick, &sim->progress, &sim->team,
                      &sim->world);
  recording_update(room->recording);
}

void journal_close(Room *room) {
  journal_turn_page(room, NULL);
  if (room->recording)
    recording_end(room->recording);
  room->recording = NULL;
  room->has_stepped = false;
}
