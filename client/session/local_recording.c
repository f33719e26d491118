#include "client/session/local_recording.h"

#include "proto/wire/level_message.h"

// A player who comes back goes on with the same replay, unless the server's time has gone back.
static void on_welcome(LocalRecording *recording, const Replica *replica) {
  bool is_new = !recording->recorder || recording->run != replica->welcome.run ||
                replica->welcome.tick < recording->recorder->last.tick;
  if (is_new) {
    recorder_destroy(recording->recorder);
    recording->recorder = recorder_create();
  }
  if (is_new || recording->levels_seen != replica->levels_seen) {
    Encoder level = {0};
    level_encode(&level, replica->level);
    recorder_take(recording->recorder, MESSAGE_LEVEL, level.bytes, level.size);
    encoder_release(&level);
  }
  recording->run = replica->welcome.run;
  recording->levels_seen = replica->levels_seen;
}

void local_recording_add(LocalRecording *recording, const Replica *replica, int type,
                         const uint8_t *bytes, size_t size) {
  if (type == MESSAGE_WELCOME)
    on_welcome(recording, replica);
  Recorder *recorder = recording->recorder;
  if (!recorder || type == MESSAGE_LEVEL) // on_welcome records the level.
    return;
  if (type == MESSAGE_SNAPSHOT && replica_has_team(replica))
    recorder_take_state(recorder, replica->tick, &replica->progress, &replica->team,
                        &replica->world);
  for (int seat = 0; type == MESSAGE_SEAT && seat < SEATS_MAX; seat++)
    if (replica->seats[seat].seat == seat)
      recorder_take_seat(recorder, &replica->seats[seat]);
  recorder_take(recorder, type, bytes, size);
}

bool local_recording_copy(const LocalRecording *recording, Encoder *file) {
  Recorder *recorder = recording->recorder;
  if (!recorder || recorder->last.tick == 0)
    return false;
  Encoder ending = {0};
  recorder_conclude(recorder, &ending);
  encoder_append(file, recorder->file.bytes, recorder->file.size);
  encoder_append(file, ending.bytes, ending.size);
  encoder_release(&ending);
  return true;
}

void local_recording_release(LocalRecording *recording) {
  recorder_destroy(recording->recorder);
}
