#include "server/kinds/roach_walk.h"

#include <string.h>

#include "common/kinds/polyline.h"
#include "common/kinds/roach.h"
#include "server/sim/reaction.h"

// A roach gives up a chase after this long without a sight of anyone.
enum { CHASE_TICKS = 2 * TICKS_PER_SECOND };

static const double STRIDE_SECONDS = ROACH_STRIDE_TICKS * TICK_SECONDS;
static const double THROWN_SPEED = 6;
static const double STEP_HEIGHT = 0.6; // The most that it climbs or drops in a stride.

// A roach's post: where it is on its path, after patrolling this far out and back.
static Vec3 post_of(const RoachParams *roach, double patrolled) {
  double length = polyline_length(&roach->path, false);
  return polyline_point(&roach->path, real_max(real_min(patrolled, 2 * length - patrolled), 0));
}

static bool is_blocked(const Sim *sim, Vec3 from, Vec3 to, double radius, Hit *hit) {
  return surroundings_sweep(
      &sim->world.surroundings,
      (Sweep){from, vec_unit(vec_sub(to, from)), vec_distance(from, to), radius}, hit);
}

// The nearest character that it can see, and chase without going too far from its post.
static const Character *spot(const Sim *sim, const RoachParams *roach, Vec3 eye, Vec3 post) {
  const Character *nearest = NULL;
  double range = roach->sight;
  Hit hit;
  for (const Character *each = sim->team.characters; each < sim->team.characters + sim->team.count;
       each++)
    if (each->health > 0 && vec_within(each->position, eye, range) &&
        vec_within(each->position, post, 2 * roach->sight) &&
        !is_blocked(sim, eye, each->position, 0, &hit)) {
      nearest = each;
      range = vec_distance(each->position, eye);
    }
  return nearest;
}

// One stride over the terrain. It slides along a wall, and stays where it is at a ledge.
static Vec3 stride_toward(const Sim *sim, const Entity *entity, Vec3 from_offset, Vec3 goal,
                          double speed) {
  double radius = body_params(entity)->radius;
  Vec3 move = vec_limit(vec_flat(vec_sub(goal, from_offset)), speed * STRIDE_SECONDS);
  if (vec_within(move, VEC_ZERO, 0.01))
    return from_offset;

  Vec3 lifted = vec_step(vec_add(entity->root.at, from_offset), VEC_UP, STEP_HEIGHT / 2);
  Hit hit;
  if (is_blocked(sim, lifted, vec_add(lifted, move), radius, &hit) && hit.normal.y < WALKABLE) {
    move = vec_in_plane(move, vec_unit(vec_flat(hit.normal)));
    move = vec_step(move, vec_flat(hit.normal), 0.01);
    if (is_blocked(sim, lifted, vec_add(lifted, move), radius, &hit))
      return from_offset;
  }

  Vec3 above = vec_add(lifted, move);
  if (!is_blocked(sim, above, vec_step(above, VEC_UP, -radius - 1.5 * STEP_HEIGHT), 0, &hit) ||
      hit.normal.y < WALKABLE)
    return from_offset;
  return vec_sub(vec_step(above, VEC_UP, radius - hit.distance), entity->root.at);
}

static void look_about(const Sim *sim, const Entity *entity, RoachState *state) {
  const RoachParams *roach = entity->params;
  if (roach->sight == 0 || state->mood >= ROACH_STAGGERED)
    return;
  const Character *prey = spot(sim, roach, vec_add(entity->root.at, state->body.offset),
                               vec_add(entity->root.at, post_of(roach, state->patrolled)));
  if (prey) {
    state->mood = ROACH_CHASES;
    state->mood_tick = sim->tick;
    state->goal = vec_quantise(vec_sub(prey->position, entity->root.at));
  } else if (state->mood == ROACH_CHASES && sim->tick >= state->mood_tick + CHASE_TICKS) {
    state->mood = ROACH_RETURNS;
  }
}

static Vec3 next_waypoint(const Sim *sim, const Entity *entity, RoachState *state, Vec3 last) {
  const RoachParams *roach = entity->params;
  double stride = roach->speed * STRIDE_SECONDS;
  if (state->mood == ROACH_PATROLS) {
    double round_trip = 2 * polyline_length(&roach->path, false);
    state->patrolled =
        round_trip > 0 ? real_quantise(fmod(state->patrolled + stride, round_trip)) : 0;
    return post_of(roach, state->patrolled);
  }
  if (state->mood == ROACH_WEBBED)
    return vec_toward(last, state->goal, THROWN_SPEED * STRIDE_SECONDS);
  if (state->mood != ROACH_RETURNS)
    return stride_toward(sim, entity, last, state->goal,
                         state->mood == ROACH_CHASES ? roach->chase_speed : THROWN_SPEED);

  // It always gets home. Where walking makes no headway, it scrambles straight there.
  Vec3 post = post_of(roach, state->patrolled);
  if (vec_within(last, post, stride)) {
    state->mood = ROACH_PATROLS;
    return post;
  }
  Vec3 walked = stride_toward(sim, entity, last, post, roach->speed);
  return vec_distance(walked, post) < vec_distance(last, post) - stride / 8
             ? walked
             : vec_toward(last, post, stride);
}

static void plan_stride(const Sim *sim, const Entity *entity, RoachState *state) {
  const Vec3 range = {BODY_RANGE, BODY_RANGE, BODY_RANGE};
  Vec3 *last = &state->waypoints[ROACH_WAYPOINTS - 1];
  memmove(state->waypoints, state->waypoints + 1, (ROACH_WAYPOINTS - 1) * sizeof(Vec3));
  *last = vec_quantise(
      vec_max(vec_min(next_waypoint(sim, entity, state, *last), range), vec_scale(range, -1)));
}

void roach_walk(Sim *sim, const Entity *entity) {
  RoachState *state = sim_moving_state(sim, entity);
  int32_t mood_before = state->mood;
  bool was_asleep = state->body.asleep;
  bool sets_out = state->stride_tick == 0;

  if (sets_out || sim->tick >= state->stride_tick + ROACH_STRIDE_TICKS) {
    look_about(sim, entity, state);
    for (int i = 0; i < (sets_out ? ROACH_WAYPOINTS - 1 : 1); i++)
      plan_stride(sim, entity, state);
    state->stride_tick = sim->tick;
    state->body.asleep = !sets_out;
    for (int i = 1; i < ROACH_WAYPOINTS; i++)
      state->body.asleep &= vec_equal(state->waypoints[i], state->body.offset);
  }
  state->body.offset = vec_quantise(roach_plan(state, sim->tick));
  if (sets_out || state->mood != mood_before || (state->body.asleep && !was_asleep))
    sim_mutable_state(sim, entity);
}
