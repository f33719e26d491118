#include "client/session/playback.h"

#include <stdlib.h>

#include "client/session/inbox.h"
#include "common/base/memory.h"
#include "proto/wire/edit_message.h"
#include "proto/wire/level_message.h"

Playback *playback_create(Replay *replay) {
  Playback *playback = memory_alloc(1, sizeof *playback);
  *playback = (Playback){.replay = replay, .tick = (double)replay->first_tick, .speed = 1};
  return playback;
}

void playback_destroy(Playback *playback) {
  if (!playback)
    return;
  replay_destroy(playback->replay);
  free(playback);
}

static int open_message(const Replay *replay, Session *session, size_t offset) {
  ReplayMessage message;
  replay_next(replay, &offset, &message);
  return decoder_open(session->decoder, message.bytes, message.size, &session->why_ended);
}

// All the edits since the last whole level are made as one, so a long evening's building costs no
// more than a short one's.
static Level *level_after(const Replay *replay, Session *session, int revision_count) {
  Error *error = &session->why_ended;
  int first = revision_count - 1;
  while (replay->revisions[first].is_edit)
    first--;
  open_message(replay, session, replay->revisions[first].offset);
  Level *level = level_decode(session->decoder, error);
  if (!level || first == revision_count - 1)
    return level;
  Edit all = {0};
  bool ok = true;
  for (int i = first + 1; ok && i < revision_count; i++) {
    Edit edit;
    open_message(replay, session, replay->revisions[i].offset);
    ok = edit_decode(session->decoder, &edit, error) &&
         (all.count <= 2 * LEVEL_MAX_ENTITIES || error_set(error, "too many entities"));
    edit_combine(&all, &edit);
    edit_release(&edit);
  }
  Level *edited = ok ? level_edit(level, &all, NULL, error) : NULL;
  edit_release(&all);
  level_destroy(level);
  return edited;
}

// The view starts afresh whenever the run's number changes.
static void welcome(const Playback *playback, Session *session) {
  welcome_encode(&session->encoder, &(Welcome){.run = playback->seeks});
  inbox_take(session, session->encoder.bytes, session->encoder.size);
}

// Until it has a snapshot after the moment that is shown.
static void feed(Playback *playback, Session *session) {
  const Replay *replay = playback->replay;
  ReplayMessage message;
  while (session->status != SESSION_ENDED && (double)session->server_tick <= playback->tick &&
         playback->offset < replay->contents.size) {
    bool is_revision = playback->revision_count < replay->revision_count &&
                       replay->revisions[playback->revision_count].offset == playback->offset;
    if (is_revision &&
        playback->revision_count == replay->keys[replay->key_count - 1].revision_count)
      break; // No snapshot shows it.
    replay_next(replay, &playback->offset, &message);
    if (!inbox_take(session, message.bytes, message.size))
      session->status = SESSION_ENDED;
    else if (is_revision)
      welcome(playback, session);
    playback->revision_count += is_revision;
  }
  session->clock.trail_offset = playback->tick - session_time(session);
  session->tick = (int64_t)playback->tick;
}

void playback_seek(Playback *playback, Session *session, double tick) {
  const Replay *replay = playback->replay;
  playback->tick = real_clamp(tick, (double)replay->first_tick, (double)replay->last_tick);
  const Keyframe *key = replay_keyframe_for(replay, (int64_t)playback->tick);
  if (playback->revision_count != key->revision_count &&
      !inbox_use_level(session, level_after(replay, session, key->revision_count))) {
    error_write_before(&session->why_ended, "%s is not sound: ", session->config.server);
    session->status = SESSION_ENDED;
    return;
  }
  playback->revision_count = key->revision_count;
  playback->offset = key->offset;
  playback->seeks++;
  welcome(playback, session);
  SessionHooks hooks = session->config.hooks;
  session->config.hooks = (SessionHooks){0};
  feed(playback, session);
  session->config.hooks = hooks;
}

double playback_update(Playback *playback, Session *session, double seconds) {
  if (playback->seeks == 0)
    playback_seek(playback, session, playback->tick);
  double before = playback->tick;
  if (!playback->paused)
    playback->tick = real_min(before + seconds * playback->speed * TICKS_PER_SECOND,
                              (double)playback->replay->last_tick);
  feed(playback, session);
  return (playback->tick - before) * TICK_SECONDS;
}
