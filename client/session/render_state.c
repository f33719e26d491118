#include "client/session/render_state.h"

static void tie_ropes(Team *team) {
  for (int i = 0; i < team->count - 1; i++) {
    Path *path = &team->ropes[i].path;
    path->knots[0].at = team->characters[i].position;
    path->knots[path->count - 1].at = team->characters[i + 1].position;
  }
}

// Moves a wrap point, as it lay at `tick`, to where its moving solid is drawn.
static void ride_along(Knot *knot, const World *world, int64_t tick, Moment moment) {
  const Terrain *terrain = &world->level->terrain;
  if (knot->solid < terrain->count)
    return;
  const Entity *owner =
      &world->level->entities[terrain->moving_owners[knot->solid - terrain->count]];
  Shapes then = {0};
  Shapes now = {0};
  world_outline(owner, world_state(world, owner), (Moment){tick, 0}, &then);
  world_outline(owner, world_state(world, owner), moment, &now);
  if (then.count > 0 && now.count > 0)
    knot->at = transform_point(&now.at[0].transform,
                               transform_local_point(&then.at[0].transform, knot->at));
}

static void follow_moving_solids(RenderState *render_state, const World *world,
                                 int64_t paths_tick) {
  for (int i = 0; i < render_state->team.count - 1; i++) {
    Path *path = &render_state->team.ropes[i].path;
    for (int knot = 1; knot < path->count - 1; knot++)
      ride_along(&path->knots[knot], world, paths_tick, render_state->moment);
  }
}

static Moment settled_moment(const Replica *replica, double time) {
  time = real_clamp(time, 0, (double)replica->tick);
  return (Moment){(int64_t)time, time - floor(time)};
}

void render_state_predict(RenderState *render_state, const Replica *replica,
                          const Predictor *predictor, double time, double settled_time,
                          const Input *live) {
  double fraction = real_clamp(time - (double)predictor->tick, 0, 1);
  render_state->settled = settled_moment(replica, settled_time);
  render_state->moment = (Moment){predictor->tick, fraction};
  render_state->restores = replica->progress.restores;

  predictor_peek(predictor, replica, live, &render_state->team);
  follow_moving_solids(render_state, &replica->world, predictor->tick + 1);
  for (int seat = 0; seat < render_state->team.count; seat++) {
    Character *character = &render_state->team.characters[seat];
    character->position =
        vec_add(vec_mix(predictor->team.characters[seat].position, character->position, fraction),
                predictor->smoothing[seat]);
  }
  tie_ropes(&render_state->team);
}

// The nearest snapshot from `tick` on, in steps of `step`, that arrived.
static const Baseline *nearest(const Replica *replica, int64_t tick, int step) {
  for (int i = 0; i < SNAPSHOT_HISTORY; i++, tick += step) {
    const Baseline *found = history_find(&replica->history, tick);
    if (found)
      return found;
  }
  return NULL;
}

void render_state_interpolate(RenderState *render_state, const Replica *replica, double time) {
  render_state->moment = render_state->settled = settled_moment(replica, time);
  render_state->restores = replica->progress.restores;
  int64_t tick = render_state->moment.tick;
  team_copy(&render_state->team,
            &replica->team); // The history has no rope paths, so these are the newest.
  follow_moving_solids(render_state, &replica->world, replica->tick);

  // Find the snapshots on each side of the moment.
  int64_t slot = tick - tick % SNAPSHOT_INTERVAL;
  const Baseline *after = nearest(replica, slot + SNAPSHOT_INTERVAL, SNAPSHOT_INTERVAL);
  const Baseline *before = nearest(replica, slot, -SNAPSHOT_INTERVAL);
  if (!after || after->count != render_state->team.count)
    return;
  if (!before || before->count != after->count ||
      before->progress.restores != after->progress.restores)
    before = after;

  // Blend them.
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
