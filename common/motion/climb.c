#include "common/motion/climb.h"

#include "common/motion/species.h"

enum { SAMPLES_PER_SPAN = 8, COMPASS_POINTS = 8 };

// Thinner than a character, so that a line along a floor or a wall that it touches is clear.
static const double CLEARANCE = 0.33;
static const double LONGEST_LIFELINE = 45; // More than the longest chain.
static const double HIGHEST_BEND = 2;      // Above the foothold: a jump, but not a flight.
static const double LANDING_STEP = 0.5;    // The most by which a landing may be below the foothold.
static const double ARRIVAL_DISTANCE = 0.03;
static const double CLIMBER_INVERSE_MASS = 0.1; // It hauls up whoever hangs below it.

static const Vec3 compass[COMPASS_POINTS] = {
    {1, 0, 0},  {M_SQRT1_2, 0, M_SQRT1_2},   {0, 0, 1},  {-M_SQRT1_2, 0, M_SQRT1_2},
    {-1, 0, 0}, {-M_SQRT1_2, 0, -M_SQRT1_2}, {0, 0, -1}, {M_SQRT1_2, 0, -M_SQRT1_2}};

static bool is_clear(const Surroundings *surroundings, Vec3 from, Vec3 to, double radius) {
  Sweep sweep = {from, vec_unit(vec_sub(to, from)), vec_distance(from, to), radius};
  Hit hit;
  return sweep.length < 0.01 || !surroundings_sweep(surroundings, sweep, &hit);
}

// Unused points are zero, so that they cost nothing on the wire.
static void cut_lifeline(ClimbState *climb, int32_t point_count) {
  while (climb->point_count > point_count)
    climb->lifeline[--climb->point_count] = VEC_ZERO;
}

void climb_track(Character *character, const Surroundings *surroundings, Vec3 from,
                 bool had_foothold) {
  ClimbState *climb = &character->climb;
  bool stands = character->grounded && !character_clings(character);
  if (stands || character->carrier != NOBODY || surroundings->tuning->climb_speed == 0) {
    cut_lifeline(climb, 0);
    return;
  }
  if (had_foothold) {
    climb->lifeline[0] = from;
    climb->point_count = 1;
  }
  if (climb->point_count == 0 || vec_equal(from, character->position))
    return;

  Vec3 here = character->position;
  Vec3 foothold = climb->lifeline[0];
  if (!vec_within(foothold, here, LONGEST_LIFELINE)) {
    cut_lifeline(climb, 0);
  } else if (climb->point_count > 1 &&
             is_clear(surroundings, here, climb->lifeline[climb->point_count - 2], CLEARANCE)) {
    cut_lifeline(climb, climb->point_count - 1);
  } else if (!is_clear(surroundings, here, climb->lifeline[climb->point_count - 1], CLEARANCE)) {
    if (climb->point_count < LIFELINE_POINTS_MAX && from.y < foothold.y + HIGHEST_BEND)
      climb->lifeline[climb->point_count++] = from;
    else
      cut_lifeline(climb, 0);
  }
}

// Looks along the chain, toward higher seats if `step` is 1 and lower if it is -1.
static bool is_anchored_toward(const Team *team, int seat, int step, const Tuning *tuning) {
  Vec3 foothold = team->characters[seat].climb.lifeline[0];
  double reach = 0;
  for (int other = seat + step; other >= 0 && other < team->count; other += step) {
    const Character *partner = &team->characters[other];
    const Rope *rope = &team->ropes[step > 0 ? other - 1 : other];
    reach += real_max(rope->state.limit, tuning->rope_length);
    if (partner->braced || partner->webbed)
      return vec_within(partner->position, foothold, reach + CHARACTER_RADIUS);
  }
  return false;
}

// Where a character would stand at `near`. Over a lower floor, it drops the last of the way.
static bool find_floor(const Surroundings *surroundings, Vec3 near, Vec3 *place) {
  Sweep ray = {near, {0, -1, 0}, CHARACTER_RADIUS + LANDING_STEP, 0};
  Hit hit;
  if (!surroundings_sweep(surroundings, ray, &hit) || hit.normal.y < WALKABLE)
    return false;
  *place =
      vec_step(near, VEC_UP, real_max(CHARACTER_RADIUS / hit.normal.y - hit.distance + 0.02, -0.1));
  return true;
}

static bool is_taken(const Team *team, int seat, Vec3 place) {
  for (int other = 0; other < team->count; other++)
    if (other != seat && vec_within(team->characters[other].position, place, 2 * CHARACTER_RADIUS))
      return true;
  return false;
}

static bool is_out_of_reach(const Team *team, int seat, Vec3 place, const Tuning *tuning) {
  for (int other = seat - 1; other <= seat + 1; other += 2) {
    if (other < 0 || other == team->count || !character_is_anchor(&team->characters[other]))
      continue;
    double limit = team->ropes[other < seat ? other : seat].state.limit;
    if (!vec_within(team->characters[other].position, place,
                    real_max(limit, tuning->rope_length) - 0.1))
      return true;
  }
  return false;
}

// Looks for a place to stand at `distance` from the foothold: inland, and beside any teammate.
static bool find_landing(const Team *team, int seat, const Surroundings *surroundings,
                         double distance, Vec3 *landing) {
  Vec3 foothold = team->characters[seat].climb.lifeline[0];
  Vec3 raised = vec_step(foothold, VEC_UP, 0.15);
  Vec3 places[COMPASS_POINTS];
  bool usable[COMPASS_POINTS];
  Vec3 inland = VEC_ZERO;
  for (int i = 0; i < COMPASS_POINTS; i++) {
    Vec3 halfway;
    usable[i] = find_floor(surroundings, vec_step(raised, compass[i], distance), &places[i]) &&
                (distance <= CHARACTER_RADIUS ||
                 find_floor(surroundings, vec_step(raised, compass[i], distance / 2), &halfway)) &&
                is_clear(surroundings, raised, places[i], CHARACTER_RADIUS - 0.01);
    if (usable[i])
      inland = vec_add(inland, compass[i]);
  }

  double best = -INFINITY;
  for (int i = 0; i < COMPASS_POINTS; i++) {
    if (!usable[i] || is_out_of_reach(team, seat, places[i], surroundings->tuning))
      continue;
    double score = vec_dot(compass[i], vec_unit(inland)) - is_taken(team, seat, places[i]) * 1.2;
    if (score > best) {
      best = score;
      *landing = places[i];
    }
  }
  return best > -INFINITY;
}

// A foothold is often on the very brink, so the climb ends a step inland. On a post or a rail,
// there is room for only a short step.
static Vec3 choose_landing(const Team *team, int seat, const Surroundings *surroundings) {
  static const double distances[] = {0.9, 0.4, 0.3, 0.2, 0.1};
  Vec3 landing = team->characters[seat].climb.lifeline[0];
  for (int i = 0; i < COUNT_OF(distances); i++)
    if (find_landing(team, seat, surroundings, distances[i], &landing))
      break;
  return landing;
}

// A gate or a crust can vanish from under a foothold.
static bool has_way_back(const Team *team, int seat, const Surroundings *surroundings) {
  const ClimbState *climb = &team->characters[seat].climb;
  Sweep down = {climb->lifeline[0], {0, -1, 0}, LANDING_STEP, CHARACTER_RADIUS - 0.005};
  Hit hit;
  return climb->point_count > 0 &&
         (is_anchored_toward(team, seat, -1, surroundings->tuning) ||
          is_anchored_toward(team, seat, 1, surroundings->tuning)) &&
         surroundings_sweep(surroundings, down, &hit);
}

bool climb_is_possible(const Team *team, int seat, const Surroundings *surroundings) {
  const Character *character = &team->characters[seat];
  return !character_climbs(character) && character->tugged && !character->grounded &&
         !character_is_held(character) && character->position.y < character->climb.lifeline[0].y &&
         has_way_back(team, seat, surroundings);
}

void climb_start(Team *team, int seat, const Input *input, const Surroundings *surroundings) {
  if (input->buttons & BUTTON_REEL && climb_is_possible(team, seat, surroundings))
    team->characters[seat].climb.phase = CLIMB_RISING;
}

// Finds the place farthest along the lifeline that can be reached in a straight line, and drops
// the rest of the line.
static Vec3 take_shortcut(Character *character, const Surroundings *surroundings, Vec3 landing) {
  ClimbState *climb = &character->climb;
  for (int32_t span = 0; span < climb->point_count; span++) {
    Vec3 far = span == 0 ? landing : climb->lifeline[span - 1];
    for (int i = 0; i < SAMPLES_PER_SPAN; i++) {
      Vec3 sample = vec_mix(far, climb->lifeline[span], (double)i / SAMPLES_PER_SPAN);
      if (!is_clear(surroundings, character->position, sample, CLEARANCE))
        continue;
      cut_lifeline(climb, span + 1);
      if (span > 0)
        climb->lifeline[span] = vec_quantise(sample);
      return sample;
    }
  }
  return climb->lifeline[climb->point_count - 1];
}

void climb_steer(Motor *motor, const Team *team, int seat) {
  Character *character = motor->character;
  ClimbState *climb = &character->climb;
  const Surroundings *surroundings = motor->surroundings;
  if (!(character->buttons & BUTTON_REEL) || character->stagger_ticks > 0 ||
      character_is_held(character) || character->flight_ticks > 0 ||
      (character_climbs(character) && !has_way_back(team, seat, surroundings))) {
    climb->phase = CLIMB_NONE;
    return;
  }
  if (!character_climbs(character))
    return;

  Vec3 landing = choose_landing(team, seat, surroundings);
  character->jumping = false;
  character->coyote_ticks = character->jump_buffer_ticks = 0;
  if (species_of(character)->held)
    species_of(character)->held(character);
  if (species_of(character)->stand_still)
    species_of(character)->stand_still(character);
  if (vec_within(character->position, landing, ARRIVAL_DISTANCE)) {
    climb->phase = CLIMB_ARRIVED;
    character->velocity = VEC_ZERO;
    return;
  }

  Vec3 way = vec_sub(take_shortcut(character, surroundings, landing), character->position);
  character->velocity =
      vec_limit(vec_scale(way, TICKS_PER_SECOND), surroundings->tuning->climb_speed);
  motor->gravity = VEC_ZERO;
  motor->inverse_mass = CLIMBER_INVERSE_MASS;
}
