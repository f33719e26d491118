#include "server/room/journal.h"

#include "server/replay/full_state.h"
#include "server/room/replication.h"

static bool has_readers(const Room *room) {
  if (room->recording)
    return true;
  FOR_EACH_MEMBER (member, &room->roster)
    if (member->is_connected && member->has_journal)
      return true;
  return false;
}

static void record(Room *room, MessageType type, const Encoder *message) {
  if (room->recording)
    recorder_take(room->recording->recorder, (int)type, message->bytes, message->size);
}

void journal_flush(Room *room, const SimChange *change) {
  InputBlock *block = &room->block;
  Encoder *encoder = &room->services->encoder;
  if (has_readers(room) && (change || block->inputs.tick_count > 0)) {
    block->inputs.last_tick = room->sim->tick;
    block->inputs.seat_count = room->sim->team.count;
    block->hash = (int64_t)sim_hash(room->sim);
    block->has_change = change != NULL;
    block->change_type = change ? change->type : 0;
    block->change_value = change ? change->value : 0;
    input_block_encode(encoder, block);

    record(room, MESSAGE_INPUT_BLOCK, encoder);
    FOR_EACH_MEMBER (member, &room->roster)
      if (member->has_journal)
        replicate_message(room, member, encoder);
  }
  block->inputs.tick_count = 0;
}

void journal_open_for(Room *room, Member *member) {
  member->has_journal = false;
  if (!member->wants_journal || !member->is_connected)
    return;
  journal_flush(room, NULL);
  member->has_journal = true;
  full_state_write(&room->services->encoder, room->sim);
  replicate_message(room, member, &room->services->encoder);
}

// The server's recording starts with a run's first step. A warm-up is not recorded.
void journal_before_step(Room *room) {
  bool is_first = !room->has_stepped;
  room->has_stepped = true;
  if (!is_first || room->waiting || !room->services->archive)
    return;

  journal_flush(room, NULL);
  room->recording = recording_begin(room->services->archive, room->level->level->key);
  if (!room->recording)
    return;
  record(room, MESSAGE_LEVEL, &room->level->message);
  full_state_write(&room->services->encoder, room->sim);
  record(room, MESSAGE_FULL_STATE, &room->services->encoder);
  replicate_seats(room);
}

void journal_after_step(Room *room, const Input *inputs) {
  const Sim *sim = room->sim;
  InputBlock *block = &room->block;
  if (!has_readers(room)) {
    block->inputs.tick_count = 0;
    return;
  }

  for (int seat = 0; seat < sim->team.count; seat++)
    block->inputs.at[seat][block->inputs.tick_count] = inputs[seat];
  block->checks[block->inputs.tick_count++] = (uint8_t)sim_quick_hash(sim);

  // A full block waits for a snapshot, so that both share a datagram. At the finish it goes at
  // once, because the recording may be copied as a best time in this same tick.
  bool has_snapshot = sim->tick % SNAPSHOT_INTERVAL == 0;
  bool just_finished = sim->progress.finish_tick == sim->tick;
  if (just_finished ||
      (has_snapshot && block->inputs.tick_count > INPUTS_MAX_TICKS - SNAPSHOT_INTERVAL))
    journal_flush(room, NULL);

  if (room->recording && (has_snapshot || just_finished)) {
    recorder_take_state(room->recording->recorder, sim->tick, &sim->progress, &sim->team,
                        &sim->world);
    recording_update(room->recording);
  }
}

void journal_close(Room *room) {
  journal_flush(room, NULL);
  if (room->recording)
    recording_end(room->recording);
  room->recording = NULL;
  room->has_stepped = false;
}
