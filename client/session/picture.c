#include "client/session/picture.h"

static void tie_ropes(Team *team) {
  for (int i = 0; i < team->count - 1; i++) {
    Path *path = &team->ropes[i].path;
    path->knots[0].at = team->characters[i].position;
    path->knots[path->count - 1].at = team->characters[i + 1].position;
  }
}

void picture_predict(Picture *picture, const Session *session, const Input *live) {
  const Prediction *prediction = &session->prediction;
  double fraction =
      real_clamp(session_time(session) + session->pacer.offset - (double)prediction->tick, 0, 1);
  picture->moment = (Moment){prediction->tick, fraction};
  picture->restores = session->progress.restores;
  prediction_peek(prediction, &session->world.surroundings, live, &picture->team);
  for (int seat = 0; seat < picture->team.count; seat++) {
    Character *character = &picture->team.characters[seat];
    character->position =
        vec_add(vec_mix(prediction->team.characters[seat].position, character->position, fraction),
                session->smoothing[seat]);
  }
  tie_ropes(&picture->team);
}

// The nearest snapshot from `tick` on, in steps of `step`, that arrived.
static const Baseline *nearest(const Session *session, int64_t tick, int step) {
  for (int i = 0; i < SNAPSHOT_HISTORY; i++, tick += step) {
    const Baseline *found = history_find(&session->history, tick);
    if (found)
      return found;
  }
  return NULL;
}

Moment picture_settled_moment(const Session *session) {
  double time = real_clamp(session_time(session) + session->pacer.trail_offset, 0,
                           (double)session->truth_tick);
  return (Moment){(int64_t)time, time - floor(time)};
}

void picture_interpolate(Picture *picture, const Session *session) {
  picture->moment = picture_settled_moment(session);
  picture->restores = session->progress.restores;
  int64_t tick = picture->moment.tick;
  team_copy(&picture->team,
            &session->truth); // Only the newest paths are kept, which is near enough.

  int64_t slot = tick - tick % SNAPSHOT_INTERVAL;
  const Baseline *after = nearest(session, slot + SNAPSHOT_INTERVAL, SNAPSHOT_INTERVAL);
  const Baseline *before = nearest(session, slot, -SNAPSHOT_INTERVAL);
  if (!after || after->count != picture->team.count)
    return;
  if (!before || before->count != after->count ||
      before->progress.restores != after->progress.restores)
    before = after;
  picture->restores = after->progress.restores;
  double share = before == after ? 1
                                 : ((double)(tick - before->tick) + picture->moment.fraction) /
                                       (double)(after->tick - before->tick);
  for (int seat = 0; seat < picture->team.count; seat++) {
    picture->team.characters[seat] = after->characters[seat];
    picture->team.characters[seat].position =
        vec_mix(before->characters[seat].position, after->characters[seat].position, share);
    if (seat > 0)
      picture->team.ropes[seat - 1].state = after->ropes[seat - 1];
  }
  tie_ropes(&picture->team);
}
