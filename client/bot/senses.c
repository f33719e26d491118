#include "client/bot/senses.h"

static const double ARRIVAL_HEIGHT = 1.0;
static const double WEB_NEAR = 2.5;
static const double LENIENCE = 1.8; // How many times farther a person, or their web, may be.
static const double LENIENT_NEAR = 3;
static const double STANDING_SPEED = 0.5;

static Vec3 soon(const Senses *senses, const Character *character) {
  return vec_step(character->position, vec_sub(character->velocity, character->carry),
                  senses->foresight_ticks * TICK_SECONDS);
}

static Vec3 destination_of(const Senses *senses, const Character *character, int64_t tick) {
  const Session *session = senses->session;
  double from_middle =
      (double)(character - senses->team) - (session_team(session)->count - 1) / 2.0;
  Vec3 to = vec_step(senses->step->to, senses->step->spread, from_middle);
  const Entity *entity = level_find(session->replica.level, senses->step->on);
  if (!entity)
    return to;
  if (kind_of(entity)->body)
    return vec_add(world_body_position(&session->replica.world, entity, (Moment){tick, 0}), to);
  Shapes shapes = {0};
  world_outline(entity, world_state(&session->replica.world, entity), (Moment){tick, 0}, &shapes);
  return transform_point(shapes.count ? &shapes.at[0].transform : &entity->transform, to);
}

// The shot web that is nearest to a place, if one is near.
static const ShotWeb *find_web(const Senses *senses, Vec3 place) {
  const Team *team = session_team(senses->session);
  const ShotWeb *nearest = NULL;
  double range = senses->is_lenient ? LENIENCE * WEB_NEAR : WEB_NEAR;
  for (const Character *each = team->characters; each < team->characters + team->count; each++)
    for (const ShotWeb *web = each->spider.webs; web < each->spider.webs + SHOT_WEBS_MAX; web++)
      if (web->tick > 0 && vec_within(web->at, place, range)) {
        nearest = web;
        range = vec_distance(web->at, place);
      }
  return nearest;
}

Vec3 senses_destination(const Senses *senses) {
  Vec3 to = destination_of(senses, senses->self, senses->session->tick);
  const ShotWeb *web =
      senses->is_lenient && senses->step->until >> UNTIL_WEBBED & 1 ? find_web(senses, to) : NULL;
  return web ? vec_step(web->at, web->normal, CHARACTER_RADIUS) : to;
}

Vec3 senses_destination_velocity(const Senses *senses) {
  Vec3 next = destination_of(senses, senses->self, senses->session->tick + 1);
  return vec_scale(vec_sub(next, senses_destination(senses)), TICKS_PER_SECOND);
}

static bool team_is_near(const Senses *senses) {
  int count = session_team(senses->session)->count;
  for (const Character *each = senses->team; each < senses->team + count; each++)
    if (!vec_within(each->position, destination_of(senses, each, senses->session->tick),
                    senses->step->spot_within))
      return false;
  return true;
}

static bool in_window(const Senses *senses) {
  const RouteStep *step = senses->step;
  const Session *session = senses->session;
  const Entity *entity = level_find(session->replica.level, step->watch);
  if (!entity)
    return false;
  Readings readings = world_read(&session->replica.world, entity,
                                 (Moment){session->tick + senses->foresight_ticks, 0});
  const Reading *reading =
      step->reading[0] ? readings_find(&readings, step->reading) : &readings.at[0];
  if (!reading)
    return false;
  bool after_start = reading->number >= step->between.x;
  bool before_end = reading->number <= step->between.z;
  return step->between.x <= step->between.z ? after_start && before_end : after_start || before_end;
}

// A person may stand anywhere near, as long as it is on the same level. One who is still walking
// may be on their way to the spot itself.
static bool partner_is_near(const Senses *senses) {
  const RouteStep *step = senses->step;
  Vec3 offset = vec_sub(senses->partner->position, step->spot);
  bool has_stopped = vec_within(senses->partner->velocity, senses->partner->carry, STANDING_SPEED);
  return vec_within(offset, VEC_ZERO, step->spot_within) ||
         (senses->is_lenient && has_stopped && fabs(offset.y) < ARRIVAL_HEIGHT &&
          vec_length(offset) < real_max(LENIENCE * step->spot_within, LENIENT_NEAR));
}

static bool holds(const Senses *senses, Condition condition) {
  const Character *self = senses->self;
  const Character *partner = senses->partner;
  const RouteStep *step = senses->step;
  Vec3 destination = senses_destination(senses);
  Vec3 left = vec_sub(destination, soon(senses, self));
  switch (condition) {
  case UNTIL_ARRIVED:
    if (character_clings(self))
      return vec_length(left) < step->within;
    return vec_length(vec_flat(left)) < step->within &&
           fabs(left.y) < ARRIVAL_HEIGHT + step->within;
  case UNTIL_PAST:
    return vec_dot(vec_flat(left), vec_sub(destination, senses->origin)) <= 0;
  case UNTIL_GROUNDED:
    return self->grounded;
  case UNTIL_AIRBORNE:
    return !self->grounded;
  case UNTIL_FALLING:
    return self->velocity.y < 0;
  case UNTIL_WEBBED:
    return self->webbed;
  case UNTIL_LAUNCHED:
    return self->flight_ticks > 0;
  case UNTIL_RIDING:
    return self->platform != NOBODY;
  case UNTIL_CARRIED:
    return self->carrier != NOBODY;
  case UNTIL_TAUT:
    return senses->rope && rope_is_taut(senses->rope);
  case UNTIL_WINDOW:
    return in_window(senses);
  case UNTIL_PARTNER_NEAR:
    return partner_is_near(senses);
  case UNTIL_PARTNER_PAST:
    return vec_dot(vec_sub(soon(senses, partner), step->spot), step->toward) > 0;
  case UNTIL_PARTNER_GROUNDED:
    return partner->grounded;
  case UNTIL_PARTNER_WEBBED:
    return partner->webbed;
  case UNTIL_PARTNER_FREE:
    return !partner->webbed;
  case UNTIL_PARTNER_BRACED:
    return partner->braced;
  case UNTIL_PARTNER_LAUNCHED:
    return partner->flight_ticks > 0;
  case UNTIL_WEB:
    return find_web(senses, step->aim) != NULL;
  case UNTIL_BRACED:
    return self->braced;
  case UNTIL_BOUNCED:
    return self->bounce_tick > senses->session->tick - senses->step_ticks;
  case UNTIL_TEAM_NEAR:
    return team_is_near(senses);
  case UNTIL_TIGHT:
    return senses->rope && rope_is_tight(senses->rope);
  case UNTIL_WRAPPED:
    return senses->rope && path_wraps(&senses->rope->path) > 0;
  case UNTIL_HANGING:
    return self->tugged && !self->grounded;
  case CONDITION_COUNT:
    break;
  }
  return false;
}

bool senses_conditions_hold(const Senses *senses) {
  for (int condition = 0; condition < CONDITION_COUNT; condition++)
    if (senses->step->until >> condition & 1 && !holds(senses, (Condition)condition))
      return false;
  return true;
}
