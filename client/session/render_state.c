#include "client/session/render_state.h"

static void tie_ropes(Team *team) {
  for (int i = 0; i < team->count - 1; i++) {
    Path *path = &team->ropes[i].path;
    path->knots[0].at = team->characters[i].position;
    path->knots[path->count - 1].at = team->characters[i + 1].position;
  }
}

void render_state_predict(RenderState *render_state, const Session *session, const Input *live) {
  const Prediction *prediction = &session->prediction;
  double fraction =
      real_clamp(session_time(session) + session->clock.offset - (double)prediction->tick, 0, 1);
  render_state->moment = (Moment){prediction->tick, fraction};
  render_state->restores = session->progress.restores;
  prediction_peek(prediction, &session->world.surroundings, live, &render_state->team);
  for (int seat = 0; seat < render_state->team.count; seat++) {
    Character *character = &render_state->team.characters[seat];
    character->position =
        vec_add(vec_mix(prediction->team.characters[seat].position, character->position, fraction),
                session->smoothing[seat]);
  }
  tie_ropes(&render_state->team);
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

Moment render_state_settled_moment(const Session *session) {
  double time = real_clamp(session_time(session) + session->clock.trail_offset, 0,
                           (double)session->server_tick);
  return (Moment){(int64_t)time, time - floor(time)};
}

void render_state_interpolate(RenderState *render_state, const Session *session) {
  render_state->moment = render_state_settled_moment(session);
  render_state->restores = session->progress.restores;
  int64_t tick = render_state->moment.tick;
  team_copy(&render_state->team,
            &session->server_team); // Only the newest paths are kept, which is near enough.

  int64_t slot = tick - tick % SNAPSHOT_INTERVAL;
  const Baseline *after = nearest(session, slot + SNAPSHOT_INTERVAL, SNAPSHOT_INTERVAL);
  const Baseline *before = nearest(session, slot, -SNAPSHOT_INTERVAL);
  if (!after || after->count != render_state->team.count)
    return;
  if (!before || before->count != after->count ||
      before->progress.restores != after->progress.restores)
    before = after;
  render_state->restores = after->progress.restores;
  double share = before == after ? 1
                                 : ((double)(tick - before->tick) + render_state->moment.fraction) /
                                       (double)(after->tick - before->tick);
  for (int seat = 0; seat < render_state->team.count; seat++) {
    render_state->team.characters[seat] = after->characters[seat];
    render_state->team.characters[seat].position =
        vec_mix(before->characters[seat].position, after->characters[seat].position, share);
    if (seat > 0)
      render_state->team.ropes[seat - 1].state = after->ropes[seat - 1];
  }
  tie_ropes(&render_state->team);
}
