#include "common/kinds/roach.h"

#include "common/motion/species.h"
#include "server/kinds/roach_walk.h"
#include "server/sim/bodies.h"
#include "server/sim/rope_touch.h"
#include "server/sim/signals.h"

// What happens to a roach. roach_walk.c decides where it goes.

enum {
  STAGGER_TICKS = 90,
  SHOVE_PAUSE_TICKS = 45, // Before it can shove the same character again.
  GETTING_UP_TICKS = 60,  // For which a rope cannot trip it again.
};

static const double SHOVE_LIFT = 0.45;   // Of the shove.
static const double BOWLING_REACH = 0.4; // A launched character may miss by this much.
static const double SLAM_REACH = 2.5;
static const double THROW_DISTANCE = 2;

static bool is_weak_to(const Entity *entity, RoachWeakness weakness) {
  return !(((const RoachParams *)entity->params)->resists >> weakness & 1);
}

static void set_mood(Sim *sim, const Entity *entity, RoachMood mood, Vec3 goal) {
  RoachState *state = sim_mutable_state(sim, entity);
  if ((state->mood == ROACH_DOWN) != (mood == ROACH_DOWN))
    sim_signal_turn(sim, ((const RoachParams *)entity->params)->signal, mood == ROACH_DOWN);
  state->mood = (int32_t)mood;
  state->mood_tick = sim->tick;
  state->goal = vec_quantise(goal);
}

// The throw starts from its last planned waypoint, so it first runs on to there.
static void knock_down(Sim *sim, const Entity *entity, int seat, Vec3 way) {
  RoachState *state = sim_mutable_state(sim, entity);
  set_mood(
      sim, entity, ROACH_DOWN,
      vec_step(state->waypoints[ROACH_WAYPOINTS - 1], vec_unit(vec_flat(way)), THROW_DISTANCE));
  state->is_beaten = ((const RoachParams *)entity->params)->down_time == 0;
  sim_add_event(sim, EVENT_TRIP, entity, seat)->at = body_position(sim, entity);
}

static bool is_tripped(Sim *sim, const Entity *entity, const TightSpans *spans, Vec3 velocity) {
  const RoachState *state = sim_state(sim, entity);
  if (!is_weak_to(entity, WEAK_TO_ROPE) ||
      (state->mood == ROACH_RETURNS && sim->tick < state->mood_tick + GETTING_UP_TICKS))
    return false;
  SpanContact contact;
  for (const Span *span = spans->at; span < spans->at + spans->count; span++)
    if (span_meets(span, body_position(sim, entity), body_params(entity)->radius, velocity,
                   &contact)) {
      knock_down(sim, entity, span->seat, VEC_ZERO);
      return true;
    }
  return false;
}

static bool is_bowled_over(Sim *sim, const Entity *entity) {
  Vec3 at = body_position(sim, entity);
  double contact = body_params(entity)->radius + CHARACTER_RADIUS;
  for (int seat = 0; seat < sim->team.count; seat++) {
    const Character *character = &sim->team.characters[seat];
    const Species *species = species_of(character);
    bool is_struck = is_weak_to(entity, WEAK_TO_LAUNCH) && character->flight_ticks > 0 &&
                     vec_within(character->position, at, contact + BOWLING_REACH);
    if (is_struck || (is_weak_to(entity, WEAK_TO_SLAM) && species->has_slammed &&
                      species->has_slammed(character, sim->tick) &&
                      vec_within(character->position, at, contact + SLAM_REACH))) {
      knock_down(sim, entity, seat,
                 is_struck ? character->velocity : vec_sub(at, character->position));
      return true;
    }
  }
  return false;
}

static bool is_in_web(const Sim *sim, const Entity *entity, PartCache *cache, Vec3 at) {
  if (!is_weak_to(entity, WEAK_TO_WEB))
    return false;
  Vec3 middle;
  for (const Character *owner = sim->team.characters;
       owner < sim->team.characters + sim->team.count; owner++)
    if (species_of(owner)->find_web &&
        species_of(owner)->find_web(owner, &sim->level->tuning, at, &middle))
      return true;

  Part parts[PARTS_PER_ENTITY];
  double radius = body_params(entity)->radius;
  for (int i = part_cache_find(cache, sim, bounds_around(at, radius), parts, PARTS_PER_ENTITY);
       i-- > 0;)
    if (parts[i].shape.flags & SHAPE_STICKY && shape_nearest(&parts[i].shape, at).distance < radius)
      return true;
  return false;
}

static void shove(Sim *sim, const Entity *entity) {
  const RoachParams *roach = entity->params;
  Vec3 at = body_position(sim, entity);
  for (int seat = 0; seat < sim->team.count; seat++) {
    Vec3 gap = vec_sub(sim->team.characters[seat].position, at);
    if (!vec_within(gap, VEC_ZERO, roach->body.radius + CHARACTER_RADIUS))
      continue;
    Vec3 away = vec_equal(vec_flat(gap), VEC_ZERO) ? entity->transform.z : vec_unit(vec_flat(gap));
    sim_hurt(sim, entity, seat,
             (Attack){roach->damage, vec_scale(vec_step(away, VEC_UP, SHOVE_LIFT), roach->shove),
                      sim->tick + SHOVE_PAUSE_TICKS});
  }
}

static bool has_recovered(const Sim *sim, const Entity *entity, PartCache *cache) {
  const RoachState *state = sim_state(sim, entity);
  int64_t ticks = sim->tick - state->mood_tick;
  if (state->mood == ROACH_WEBBED)
    return !is_in_web(sim, entity, cache, vec_add(entity->root.at, state->goal));
  if (state->mood == ROACH_DOWN)
    return !state->is_beaten &&
           ticks >= ticks_from_seconds(((const RoachParams *)entity->params)->down_time);
  return state->mood == ROACH_STAGGERED && ticks >= STAGGER_TICKS;
}

static void step(Sim *sim, const Entity *entity, const TightSpans *spans, PartCache *cache) {
  const RoachState *state = sim_state(sim, entity);
  if (!roach_is_present(entity->params, state)) {
    if (!state->body.asleep)
      ((RoachState *)sim_mutable_state(sim, entity))->body.asleep = true;
    return;
  }
  if (state->is_beaten && state->mood != ROACH_DOWN) { // A checkpoint has put it back.
    ((RoachState *)sim_mutable_state(sim, entity))->mood = ROACH_DOWN;
  }
  if (has_recovered(sim, entity, cache))
    set_mood(sim, entity, ROACH_RETURNS, VEC_ZERO);

  Vec3 before = state->body.offset;
  roach_walk(sim, entity);
  if (!state->body.asleep)
    body_touch_sensors(sim, entity);

  Vec3 velocity = vec_scale(vec_sub(state->body.offset, before), TICKS_PER_SECOND);
  if (state->mood == ROACH_DOWN || is_bowled_over(sim, entity) ||
      is_tripped(sim, entity, spans, velocity))
    return;
  if (state->mood != ROACH_WEBBED && is_in_web(sim, entity, cache, body_position(sim, entity)))
    set_mood(sim, entity, ROACH_WEBBED, state->body.offset);
  if (state->mood < ROACH_STAGGERED)
    shove(sim, entity);
}

static void step_all(Sim *sim) {
  TightSpans spans;
  PartCache cache;
  tight_spans_list(&spans, &sim->team);
  part_cache_clear(&cache);
  for (int i = 0; i < sim->level->body_count; i++)
    if (sim->level->bodies[i]->kind == KIND_roach)
      step(sim, sim->level->bodies[i], &spans, &cache);
}

static void gust(Sim *sim, const Entity *entity, Vec3 way) {
  const RoachState *state = sim_state(sim, entity);
  if (state->mood <= ROACH_STAGGERED && is_weak_to(entity, WEAK_TO_GUST) &&
      roach_is_present(entity->params, state))
    set_mood(sim, entity, ROACH_STAGGERED,
             vec_step(state->waypoints[ROACH_WAYPOINTS - 1], vec_flat(way), THROW_DISTANCE));
}

static bool is_on(const Sim *sim, const Entity *entity, const char *param) {
  (void)param;
  const RoachState *state = sim_state(sim, entity);
  return state->mood == ROACH_DOWN || state->is_beaten;
}

static void obey_signal(Sim *sim, const Entity *entity, const char *param) {
  const RoachParams *roach = entity->params;
  const RoachState *known = sim_state(sim, entity);
  if (param == roach->appears && !known->appeared_tick)
    ((RoachState *)sim_mutable_state(sim, entity))->appeared_tick = sim->tick;
  if (param == roach->leaves && !known->left_tick)
    ((RoachState *)sim_mutable_state(sim, entity))->left_tick = sim->tick;
  if (param == roach->felled_by && known->mood != ROACH_DOWN && roach_is_present(roach, known))
    knock_down(sim, entity, NOBODY, VEC_ZERO);
}

const ServerKind roach_server = {
    .signal = obey_signal, .gust = gust, .is_on = is_on, .step_all = step_all};
