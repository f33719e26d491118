#include "client/session/playback.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "proto/wire/edit_message.h"
#include "proto/wire/level_message.h"

Playback *playback_create(Replay *replay, ReplicaHooks hooks) {
  Playback *playback = memory_alloc(1, sizeof *playback);
  playback->replay = replay;
  playback->tick = (double)replay->first_tick;
  playback->speed = 1;
  replica_init(&playback->replica, hooks, NULL);
  return playback;
}

void playback_destroy(Playback *playback) {
  if (!playback)
    return;
  replica_release(&playback->replica);
  replay_destroy(playback->replay);
  free(playback);
}

static void fail(Playback *playback) {
  error_write_before(&playback->error, "the replay is not sound: ");
  playback->failed = true;
}

static void open_message(const Replay *replay, Decoder *decoder, size_t offset, Error *error) {
  ReplayMessage message;
  replay_next(replay, &offset, &message);
  decoder_open(decoder, message.bytes, message.size, error);
}

// The level after this many revisions. The edits since the last whole level are combined into one,
// so the level is rebuilt once however many there are.
static Level *level_after(const Replay *replay, Decoder *decoder, int revision_count,
                          Error *error) {
  int first = revision_count - 1;
  while (replay->revisions[first].is_edit)
    first--;
  open_message(replay, decoder, replay->revisions[first].offset, error);
  Level *level = level_decode(decoder, error);
  if (!level || first == revision_count - 1)
    return level;

  Edit all = {0};
  bool ok = true;
  for (int i = first + 1; ok && i < revision_count; i++) {
    Edit edit;
    open_message(replay, decoder, replay->revisions[i].offset, error);
    ok = edit_decode(decoder, &edit, error) &&
         (all.count <= 2 * LEVEL_MAX_ENTITIES || error_set(error, "too many entities"));
    edit_combine(&all, &edit);
    edit_release(&edit);
  }
  Level *edited = ok ? level_edit(level, &all, NULL, error) : NULL;
  edit_release(&all);
  level_destroy(level);
  return edited;
}

// Feeds the replica until it has a snapshot after the instant that is shown.
static void feed(Playback *playback) {
  const Replay *replay = playback->replay;
  Replica *replica = &playback->replica;
  while (!playback->failed && (double)replica->tick <= playback->tick &&
         playback->offset < replay->contents.size) {
    bool is_revision = playback->revision_count < replay->revision_count &&
                       replay->revisions[playback->revision_count].offset == playback->offset;
    if (is_revision &&
        playback->revision_count == replay->keys[replay->key_count - 1].revision_count)
      break; // No snapshot follows it.

    ReplayMessage message;
    Received received;
    replay_next(replay, &playback->offset, &message);
    if (!replica_receive(replica, message.bytes, message.size, 0, &received, &playback->error))
      fail(playback);
    else if (is_revision)
      replica_start_run(replica, playback->seeks);
    playback->revision_count += is_revision;
  }
}

void playback_seek(Playback *playback, double tick) {
  const Replay *replay = playback->replay;
  Replica *replica = &playback->replica;
  playback->tick = real_clamp(tick, (double)replay->first_tick, (double)replay->last_tick);

  // Go to the keyframe before it, with the level as it was then.
  const Keyframe *key = replay_keyframe_for(replay, (int64_t)playback->tick);
  if (playback->revision_count != key->revision_count) {
    Level *level = level_after(replay, replica->decoder, key->revision_count, &playback->error);
    if (!level) {
      fail(playback);
      return;
    }
    replica_set_level(replica, level);
  }
  playback->revision_count = key->revision_count;
  playback->offset = key->offset;
  replica_start_run(replica, ++playback->seeks); // A new run's number makes the view start afresh.

  // Play up to it silently.
  ReplicaHooks hooks = replica->hooks;
  replica->hooks = (ReplicaHooks){0};
  feed(playback);
  replica->hooks = hooks;
}

double playback_update(Playback *playback, double seconds) {
  if (playback->seeks == 0)
    playback_seek(playback, playback->tick);
  double before = playback->tick;
  if (!playback->paused)
    playback->tick = real_min(before + seconds * playback->speed * TICKS_PER_SECOND,
                              (double)playback->replay->last_tick);
  feed(playback);
  return (playback->tick - before) * TICK_SECONDS;
}
