#include "tests/support/ledges.h"

#include <stdio.h>

#include "common/base/rng.h"
#include "common/level/world.h"
#include "common/motion/team.h"

enum { RUN_TICKS = 150, CLIMB_TICKS = 8 * TICKS_PER_SECOND };

typedef struct Attempt {
  World world;
  Team team;
  Input inputs[2];
  int64_t tick;
} Attempt;

static void step(Attempt *attempt) {
  team_step(&attempt->team, attempt->inputs, &attempt->world.surroundings, ++attempt->tick);
}

// A place on top of a solid, with room to stand.
static bool find_place(const World *world, Vec3 above, Vec3 *place) {
  const Terrain *terrain = &world->level->terrain;
  Hit hit;
  if (!surroundings_sweep(&world->surroundings, (Sweep){above, {0, -1, 0}, 3, 0}, &hit) ||
      hit.normal.y < 0.9)
    return false;
  *place = vec_step(above, VEC_UP, 0.46 - hit.distance);
  for (BvhQuery search = bvh_query(&terrain->bvh, bounds_around(*place, 1)); bvh_next(&search);)
    if (shape_nearest(&terrain->solids[search.id].shape, *place).distance < CHARACTER_RADIUS)
      return false;
  return true;
}

static bool place_team(Attempt *attempt, Rng *rng) {
  const Level *level = attempt->world.level;
  Bounds top = shape_bounds(&level->terrain.solids[rng_below(rng, level->terrain.count)].shape);
  top.low.y = top.high.y += 0.5;
  Vec3 above = rng_inside(rng, top);
  Vec3 beside = vec_step(above, vec_unit(vec_flat(rng_direction(rng))), 0.9);
  Vec3 places[2];
  Hit hit;
  if (!find_place(&attempt->world, above, &places[0]) ||
      !find_place(&attempt->world, beside, &places[1]) ||
      surroundings_sweep(&attempt->world.surroundings,
                         (Sweep){places[0], vec_unit(vec_sub(places[1], places[0])), 0.9, 0}, &hit))
    return false;
  attempt->team.count = 2;
  for (int seat = 0; seat < 2; seat++)
    attempt->team.characters[seat].species = rng_below(rng, SPECIES_COUNT);
  team_place(&attempt->team, &level->tuning, places);
  return true;
}

// Returns whether the second character is left hanging from the first, which is still braced.
// `ledge` is then where it last stood.
static bool fall(Attempt *attempt, Rng *rng, Vec3 *ledge) {
  const Character *faller = &attempt->team.characters[1];
  attempt->inputs[0] = (Input){.buttons = BUTTON_BRACE};
  attempt->inputs[1] = (Input){0};
  for (int tick = 0; tick < 20; tick++)
    step(attempt);

  Vec3 way = vec_unit(vec_flat(rng_direction(rng)));
  int jump_tick = rng_below(rng, 90);
  bool is_on_moving_part = false;
  for (int tick = 0; tick < RUN_TICKS; tick++) {
    bool jumps = tick >= jump_tick && tick < jump_tick + 20 && jump_tick < 45;
    attempt->inputs[1] = input_make(tick < 70 ? way : VEC_ZERO, VEC_ZERO, jumps ? BUTTON_JUMP : 0);
    if (faller->grounded && !character_clings(faller)) {
      *ledge = faller->position;
      is_on_moving_part = faller->platform != NOBODY;
    }
    step(attempt);
    if (faller->flight_ticks > 0)
      return false;
  }
  return attempt->team.characters[0].braced && faller->tugged && !faller->grounded &&
         !faller->webbed && !is_on_moving_part && faller->position.y < ledge->y - 0.5;
}

RescueReport ledges_try(const Level *level, uint64_t seed, int tries) {
  RescueReport report = {0};
  Attempt attempt = {0};
  world_begin(&attempt.world, level);
  const Character *faller = &attempt.team.characters[1];
  for (int try = 0; try < tries; try++) {
    Rng rng = {seed + (uint64_t)try};
    Vec3 ledge = {0, -INFINITY, 0};
    if (!place_team(&attempt, &rng) || !fall(&attempt, &rng, &ledge))
      continue;
    report.falls++;
    attempt.inputs[1] = (Input){.buttons = BUTTON_REEL};
    int ticks = 0;
    for (; ticks < CLIMB_TICKS && !faller->grounded; ticks++)
      step(&attempt);
    if (faller->webbed) {
      report.falls--; // A web on the way back has caught it.
    } else if (faller->grounded && vec_within(faller->position, ledge, 2.2) &&
               faller->position.y > ledge.y - 0.7) {
      report.saved++;
      report.slowest_seconds = real_max(report.slowest_seconds, ticks * TICK_SECONDS);
    } else {
      printf("%s, try %d: species %d fell from [%.2f, %.2f, %.2f], and is at [%.2f, %.2f, %.2f]\n",
             level->key, try, faller->species, ledge.x, ledge.y, ledge.z, faller->position.x,
             faller->position.y, faller->position.z);
    }
  }
  world_end(&attempt.world);
  return report;
}
