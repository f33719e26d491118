#include "client/session/local_recording.h"

#include "proto/wire/level_message.h"

// A player who comes back goes on with the same replay, unless the server's time has gone back.
static void take_welcome(Session *session) {
  LocalRecording *recording = &session->recording;
  bool is_new = !recording->recorder || recording->run != session->welcome.run ||
                session->welcome.tick < recording->recorder->last.tick;
  if (is_new) {
    recorder_destroy(recording->recorder);
    recording->recorder = recorder_create();
  }
  if (is_new || recording->levels_seen != session->levels_seen) {
    level_encode(&session->encoder, session->level);
    recorder_take(recording->recorder, MESSAGE_LEVEL, session->encoder.bytes,
                  session->encoder.size);
  }
  recording->run = session->welcome.run;
  recording->levels_seen = session->levels_seen;
}

void local_recording_take(Session *session, int type, const uint8_t *bytes, size_t size) {
  if (type == MESSAGE_WELCOME)
    take_welcome(session);
  Recorder *recorder = session->recording.recorder;
  if (!recorder || type == MESSAGE_LEVEL) // The Welcome that follows says whose it is.
    return;
  if (type == MESSAGE_SNAPSHOT && session_has_team(session))
    recorder_take_state(recorder, session->server_tick, &session->progress, &session->server_team,
                        &session->world);
  for (int seat = 0; type == MESSAGE_SEAT && seat < SEATS_MAX; seat++)
    if (session->seats[seat].seat == seat)
      recorder_take_seat(recorder, &session->seats[seat]);
  recorder_take(recorder, type, bytes, size);
}

bool local_recording_copy(const Session *session, Encoder *file) {
  Recorder *recorder = session->recording.recorder;
  if (!recorder || recorder->last.tick == 0)
    return false;
  Encoder ending = {0};
  recorder_conclude(recorder, &ending);
  encoder_append(file, recorder->file.bytes, recorder->file.size);
  encoder_append(file, ending.bytes, ending.size);
  encoder_release(&ending);
  return true;
}
