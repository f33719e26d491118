#include "client/session/own_replay.h"

#include "proto/wire/level_message.h"

// A player who comes back goes on with the same replay, unless the server's time has gone back.
static void take_welcome(Session *session) {
  OwnReplay *own_replay = &session->own_replay;
  bool is_new = !own_replay->recorder || own_replay->run != session->welcome.run ||
                session->welcome.tick < own_replay->recorder->last.tick;
  if (is_new) {
    recorder_destroy(own_replay->recorder);
    own_replay->recorder = recorder_create();
  }
  if (is_new || own_replay->levels_seen != session->levels_seen) {
    level_encode(&session->encoder, session->level);
    recorder_take(own_replay->recorder, MESSAGE_LEVEL, session->encoder.bytes,
                  session->encoder.size);
  }
  own_replay->run = session->welcome.run;
  own_replay->levels_seen = session->levels_seen;
}

void own_replay_take(Session *session, int type, const uint8_t *bytes, size_t size) {
  if (type == MESSAGE_WELCOME)
    take_welcome(session);
  Recorder *recorder = session->own_replay.recorder;
  if (!recorder || type == MESSAGE_LEVEL) // The Welcome that follows says whose it is.
    return;
  if (type == MESSAGE_SNAPSHOT && session_has_team(session))
    recorder_take_state(recorder, session->truth_tick, &session->progress, &session->truth,
                        &session->world);
  for (int seat = 0; type == MESSAGE_SEAT && seat < SEATS_MAX; seat++)
    if (session->seats[seat].seat == seat)
      recorder_take_seat(recorder, &session->seats[seat]);
  recorder_take(recorder, type, bytes, size);
}

bool own_replay_copy(const Session *session, Encoder *file) {
  Recorder *recorder = session->own_replay.recorder;
  if (!recorder || recorder->last.tick == 0)
    return false;
  Encoder ending = {0};
  recorder_conclude(recorder, &ending);
  encoder_append(file, recorder->file.bytes, recorder->file.size);
  encoder_append(file, ending.bytes, ending.size);
  encoder_release(&ending);
  return true;
}
